id: PTO-AVS-ARCH-TESTSCALARTEMPORARYQUEUES-EXECUTION-001
summary: "SUB: routing"
instruction: SUB
origin: avs fill, with the model's results
rule: A read leaves a queue as it is, and a push drops its oldest entry
cases:
- name: full queues, T to U
  given: {t: [24, 25, 26, 0x918c76a00daa98c0], u: [28, 29, 30, 0x63a74431379cf36c]}
  run: sub t#4, u#4.neg<<9, ->u
  expect: {u: [0xe014d90f479170c0, 28, 29, 30]}
- name: full queues, U to T
  given: {t: [24, 25, 26, 0xee8de6bf34658fa1], u: [28, 29, 30, 0x357b0bd52e09685b]}
  run: sub u#4, t#4<<18, ->t
  expect: {t: [0x9a7e3a3eef85685b, 24, 25, 26]}
- name: U to U
  given: {u: [0xe662c866379b604e, 0xf8ccbdd6ebb49b0a]}
  run: sub u#1, u#2<<15, ->u
  expect: {u: [0x8777528bea16604e, 0xe662c866379b604e, 0xf8ccbdd6ebb49b0a]}
