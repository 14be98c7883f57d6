// Brings the page to new markup by changing only what differs, so that focus, scrolling, an open
// dialog and a finger on a button all outlast a reply.

/**
 * @param {Element} parent
 * @param {ParentNode} wanted Its children become those of `parent`.
 */
export function patchChildren(parent, wanted) {
  const children = [...wanted.childNodes];
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(child);
    else if (!isSameKind(old, child)) old.replaceWith(child);
    else if (!old.isEqualNode(child)) patch(old, child);
  });
  while (parent.childNodes.length > children.length) parent.lastChild?.remove();
}

/**
 * @param {Node} one
 * @param {Node} other
 * @returns {boolean}
 */
function isSameKind(one, other) {
  const keyOf = (/** @type {Node} */ node) => (node instanceof Element ? node.getAttribute("data-key") : null);
  return one.nodeName === other.nodeName && keyOf(one) === keyOf(other);
}

/**
 * @param {Node} old
 * @param {Node} wanted
 */
function patch(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    old.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    // The browser sets `open` on a dialog.
    if (!wanted.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  patchChildren(old, wanted);
}
