id: PTO-AVS-SCALAR-C-SETRET-WRAP-001
summary: "C.SETRET: wrapping"
instruction: C.SETRET
origin: avs fill, with the model's results
rule: The sum carries through all 64 bits, and wraps
given: {ra: -91}
run: c.setret 3, ->ra
cases:
- name: up past bit 12
  given: {tpc: 0xffe}
  expect: {ra: 0x1004}
- name: up past bit 16
  given: {tpc: 0xfffe}
  expect: {ra: 0x10004}
- name: up past bit 24
  given: {tpc: 0xfffffe}
  expect: {ra: 0x1000004}
- name: up past bit 31
  given: {tpc: 0x7ffffffe}
  expect: {ra: 0x80000004}
- name: up past bit 32
  given: {tpc: 0xfffffffe}
  expect: {ra: 0x100000004}
- name: up past bit 40
  given: {tpc: 0xfffffffffe}
  expect: {ra: 0x10000000004}
- name: up past bit 48
  given: {tpc: 0xfffffffffffe}
  expect: {ra: 0x1000000000004}
- name: up past bit 63
  given: {tpc: 0x7ffffffffffffffe}
  expect: {ra: 0x8000000000000004}
- name: up past bit 64
  given: {tpc: 0xfffffffffffffffe}
  expect: {ra: 4}
