id: PTO-AVS-SCALAR-BIS-WRAP-001
summary: BIS on runs of every kind, those that wrap included
instruction: BIS
origin: avs fill, with the model's results
rule: The run goes up from its first bit, and wraps from bit 63 to bit 0
given: {a1: -91}
run: bis a0, 60, 8, ->a1
cases:
- name: 64 from bit 0
  given: {a0: 0xb2d008e4774b4761}
  run: bis a0, 0, 64, ->a1
  expect: {a1: -1}
- name: 64 from bit 0, inverted
  given: {a0: 0x4d2ff71b88b4b89e}
  run: bis a0, 0, 64, ->a1
  expect: {a1: -1}
- name: 64 from bit 0, all clear
  run: bis a0, 0, 64, ->a1
  expect: {a1: -1}
- name: 1 from bit 0
  given: {a0: 0x5f0d0eb8889e1b7}
  run: bis a0, 0, 1, ->a1
  expect: {a1: 0x5f0d0eb8889e1b7}
- name: 1 from bit 0, inverted
  given: {a0: 0xfa0f2f1477761e48}
  run: bis a0, 0, 1, ->a1
  expect: {a1: 0xfa0f2f1477761e49}
- name: 1 from bit 0, all clear
  given: {a0: -2}
  run: bis a0, 0, 1, ->a1
  expect: {a1: -1}
- name: 1 from bit 63
  given: {a0: 0xb2c9d76f79af28a9}
  run: bis a0, 63, 1, ->a1
  expect: {a1: 0xb2c9d76f79af28a9}
- name: 1 from bit 63, inverted
  given: {a0: 0x4d3628908650d756}
  run: bis a0, 63, 1, ->a1
  expect: {a1: 0xcd3628908650d756}
- name: 1 from bit 63, all clear
  given: {a0: 0x7fffffffffffffff}
  run: bis a0, 63, 1, ->a1
  expect: {a1: -1}
- name: 16 from bit 8
  given: {a0: 0x7a41188c0bb71505}
  run: bis a0, 8, 16, ->a1
  expect: {a1: 0x7a41188c0bffff05}
- name: 16 from bit 8, inverted
  given: {a0: 0x85bee773f448eafa}
  run: bis a0, 8, 16, ->a1
  expect: {a1: 0x85bee773f4fffffa}
- name: 32 from bit 32
  given: {a0: 0xababe9de7bd22a87}
  run: bis a0, 32, 32, ->a1
  expect: {a1: 0xffffffff7bd22a87}
- name: 32 from bit 32, inverted
  given: {a0: 0x54541621842dd578}
  run: bis a0, 32, 32, ->a1
  expect: {a1: 0xffffffff842dd578}
- name: 2 from bit 63
  given: {a0: 0x30cc505f51275b8f}
  run: bis a0, 63, 2, ->a1
  expect: {a1: 0xb0cc505f51275b8f}
- name: 2 from bit 63, inverted
  given: {a0: 0xcf33afa0aed8a470}
  run: bis a0, 63, 2, ->a1
  expect: {a1: 0xcf33afa0aed8a471}
- name: 8 from bit 60
  given: {a0: 0x2575986845b855b}
  expect: {a1: 0xf2575986845b855f}
- name: 8 from bit 60, inverted
  given: {a0: 0xfda8a6797ba47aa4}
  expect: {a1: 0xfda8a6797ba47aaf}
- name: 8 from bit 60, all but the top set
  given: {a0: 0xf912ef57ea54f9f7}
  expect: {a1: 0xf912ef57ea54f9ff}
- name: 8 from bit 60, only the top set
  given: {a0: 0x37320e2d545d078}
  expect: {a1: 0xf37320e2d545d07f}
- name: 8 from bit 60, all clear
  given: {a0: 0xffffffffffffff0}
  expect: {a1: -1}
- name: 56 from bit 40
  given: {a0: 0x9b3353398d8e3053}
  run: bis a0, 40, 56, ->a1
  expect: {a1: 0xffffff39ffffffff}
- name: 56 from bit 40, inverted
  given: {a0: 0x64ccacc67271cfac}
  run: bis a0, 40, 56, ->a1
  expect: {a1: 0xffffffc6ffffffff}
- name: 63 from bit 33
  given: {a0: 0xfb3efa3ba1f78c11}
  run: bis a0, 33, 63, ->a1
  expect: {a1: -1}
- name: 63 from bit 33, inverted
  given: {a0: 0x4c105c45e0873ee}
  run: bis a0, 33, 63, ->a1
  expect: {a1: 0xfffffffeffffffff}
- name: 64 from bit 1
  given: {a0: 0x1410cdc966c3c63}
  run: bis a0, 1, 64, ->a1
  expect: {a1: -1}
- name: 64 from bit 1, inverted
  given: {a0: 0xfebef3236993c39c}
  run: bis a0, 1, 64, ->a1
  expect: {a1: -1}
- name: 64 from bit 1, all clear
  run: bis a0, 1, 64, ->a1
  expect: {a1: -1}
- name: all set
  given: {a0: -1}
  run: bis a0, 5, 64, ->a1
  expect: {a1: -1}
- name: a low word of zeros
  given: {a0: 0xffffffff00000000}
  run: bis a0, 0, 32, ->a1
  expect: {a1: -1}
- name: a negative low word
  given: {a0: 0x98ed9bfd}
  run: bis a0, 0, 32, ->a1
  expect: {a1: 0xffffffff}
