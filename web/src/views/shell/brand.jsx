import icon from '../../icon.svg';

export const Brand = () => (
  <span class="brand">
    <img src={icon} alt="" /> tsam
  </span>
);
