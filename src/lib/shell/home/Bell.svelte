<!-- @component The school bell that rings for recess. -->
<script lang="ts"></script>

<svg
  viewBox="0 0 48 48"
  aria-hidden="true"
  fill="none"
  stroke-linecap="round"
  stroke-linejoin="round"
>
  <path d="M4 17q1-6 6-10M44 17q-1-6-6-10" stroke="var(--flame)" stroke-width="3" />
  <circle cx="24" cy="40" r="5" fill="#e0612a" />
  <circle cx="24" cy="7" r="3" stroke="#d98a00" stroke-width="2.5" />
  <path
    d="M8 37c3-3 4-7 4-15a12 12.5 0 0124 0c0 8 1 12 4 15z"
    fill="#ffc532"
    stroke="#d98a00"
    stroke-width="2.5"
  />
  <path d="M16.5 20q.5-5 5-6.5" stroke="#fff3c4" stroke-width="2.5" />
  <path d="M20 25v.5M28 25v.5" stroke="#4a2c00" stroke-width="3" />
  <path d="M21 30q3 3 6 0" stroke="#4a2c00" stroke-width="2" />
</svg>

<style>
  svg {
    flex: none;
    width: 1.45em;
    height: 1.45em;
    /* On the whole picture, since moving a part of an SVG lays the page out again each frame. */
    transform-origin: 50% 14%;
    animation: ring 280ms 3 ease-in-out;
  }

  @keyframes ring {
    25% {
      rotate: 12deg;
    }

    75% {
      rotate: -12deg;
    }
  }
</style>
