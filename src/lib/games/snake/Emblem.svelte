<script lang="ts">
  const BODY = 'M15 80H34a12 12 0 000-24H27a14 14 0 010-28H50';
</script>

<svg viewBox="0 0 100 100" fill="none" stroke-linecap="round">
  <path d={BODY} stroke="#40793e" stroke-width="17" />
  <ellipse cx="52" cy="28" rx="13.5" ry="12" fill="#6fd06b" stroke="#40793e" stroke-width="1.5" />
  <path d={BODY} stroke="#6fd06b" stroke-width="14" />
  <path d={BODY} stroke="#b7e8b5" stroke-width="5" stroke-dasharray="0 13" />
  <path d="M67 28h7m4-3l-4 3 4 3" stroke="#ff5d7d" stroke-width="2" />
  <path d="M51 21v.01M51 35v.01" stroke="#40793e" stroke-width="13" />
  <path d="M51 21v.01M51 35v.01" stroke="#fff" stroke-width="11" />
  <path d="M52.5 22v.01M52.5 36v.01" stroke="#1d1a24" stroke-width="6" />
  <path d="M76 62c7-6 16-1 15 10s-8 17-15 13c-7 4-14-2-15-13s8-16 15-10z" fill="#f2504b" />
  <path d="M76 60c1-7 6-9 11-8-1 6-5 8-11 8z" fill="#4fb848" />
  <path d="M66 71q0-5 4-6" stroke="#fbc2c0" stroke-width="2.5" />
</svg>
