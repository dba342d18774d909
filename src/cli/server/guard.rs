//! Keeps other web sites away from the server, and other code out of the page.

use super::wire::Request;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; connect-src 'self'; \
                      img-src 'self' blob: data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// They go with every answer.
pub const HEADERS: [(&str, &str); 3] =
    [("content-security-policy", POLICY), ("x-content-type-options", "nosniff"), ("cache-control", "no-store")];

/// A foreign `Host` is a site whose name has been pointed at this computer. A foreign `Origin` is another
/// site's page sending requests here.
pub fn allows(request: &Request, port: u16) -> bool {
    let is_ours = |address: &str| {
        let (host, given) = address.split_once(':').unwrap_or((address, "80"));
        matches!(host, "127.0.0.1" | "localhost") && given == port.to_string()
    };
    request.values("host").next().is_some()
        && request.values("host").all(is_ours)
        && request.values("origin").all(|origin| origin.strip_prefix("http://").is_some_and(is_ours))
}
