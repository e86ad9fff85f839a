from alaska_core.errors import AlaskaError


class SiteError(AlaskaError):
    """The site cannot be built, written or served, for a reason that its user can put right."""
