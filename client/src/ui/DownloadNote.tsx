/** Chrome holds back most kinds of file from a plain-HTTP page, and the page is never told. */
export function DownloadNote() {
  if (isSecureContext || !navigator.userAgent.includes("Chrome/")) return null;
  return (
    <small>
      This table's address is plain http, so your browser may hold a file back as insecure. If it
      does, choose Keep in its warning or its list of downloads.
    </small>
  );
}
