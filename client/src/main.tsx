// The page of a hosted table.
import { BatteryAlarm } from "./front/Battery";
import { InternetAlarm } from "./front/Internet";
import { App } from "./screens/App";
import { Upgraded } from "./screens/Upgraded";
import { show } from "./show";

show(
  <>
    <App />
    <Upgraded />
    <BatteryAlarm />
    <InternetAlarm />
  </>,
);
