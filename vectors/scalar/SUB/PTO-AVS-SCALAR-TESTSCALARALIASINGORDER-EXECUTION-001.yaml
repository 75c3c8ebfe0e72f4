id: PTO-AVS-SCALAR-TESTSCALARALIASINGORDER-EXECUTION-001
summary: "SUB: aliasing"
instruction: SUB
origin: avs fill, with the model's results
rule: Sources are read before any result is written, and results are written in order
cases:
- name: RegDst is SrcL
  given: {a0: 0x2716180c58f9ca5e, x3: 0x1cd5e0599c530539}
  run: sub x3, a0.uw, ->x3
  expect: {x3: 0x1cd5e05943593adb}
- name: RegDst is SrcR
  given: {a0: 0x6b46f3c553135c1a, x3: 0x3dc8cf8961bef801}
  run: sub a0, x3.uw<<8, ->x3
  expect: {x3: 0x6b46f363941b5b1a}
- name: one register in every source
  given: {a0: -91, x3: 0x98c31705ae075749}
  run: sub x3, x3.uw<<16, ->a0
  expect: {a0: 0x98c268fe56be5749}
