id: PTO-AVS-SCALAR-ADD-MODIFIER-001
summary: "ADD: modifiers"
instruction: ADD
origin: avs fill, with the model's results
rule: SrcR is modified as a whole register, and then shifted left
given: {sp: 0xd5c254af65d94358, a0: 0x4104c199d4afefb, a4: 0x8e71d8535a604be8}
cases:
- name: ".sw, a negative word by 0 to a positive word by 31"
  run: add sp, a0.sw, ->a1; add sp, a0.sw<<7, ->a2; add sp, a0.sw<<31, ->a3; add sp, a4.sw, ->a5; add sp, a4.sw<<7, ->a6; add sp, a4.sw<<31, ->a7
  expect: {a1: 0xd5c254af03244253, a2: 0xd5c2547e0b58c0d8, a3: 0xa467d42ce5d94358, a5: 0xd5c254afc0398f40, a6: 0xd5c254dc95ff3758, a7: 0x2f27aa365d94358}
- name: ".uw, a negative word by 0 to a positive word by 31"
  run: add sp, a0.uw, ->a1; add sp, a0.uw<<28, ->a2; add sp, a0.uw<<31, ->a3; add sp, a4.uw, ->a5; add sp, a4.uw<<28, ->a6; add sp, a4.uw<<31, ->a7
  expect: {a1: 0xd5c254b003244253, a2: 0xdf97049f15d94358, a3: 0x2467d42ce5d94358, a5: 0xd5c254afc0398f40, a6: 0xdb68596de5d94358, a7: 0x2f27aa365d94358}
- name: ".neg, a negative word by 0 to the smallest"
  given: {s1: 1, s3: -1, s5: 0x7fffffffffffffff, s7: 0x8000000000000000}
  run: |
    add sp, a0.neg, ->a1
    add sp, a0.neg<<7, ->a2
    add sp, a0.neg<<31, ->a3
    add sp, a4.neg, ->a5
    add sp, a4.neg<<7, ->a6
    add sp, a4.neg<<31, ->a7
    add sp, ra.neg, ->s0
    add sp, s1.neg, ->s2
    add sp, s3.neg, ->s4
    add sp, s5.neg, ->s6
    add sp, s7.neg, ->s8
  expect: {a1: 0xd1b20895c88e445d, a2: 0xcd9c47e0c059c5d8, a3: 0x71cd531e5d94358, a5: 0x47507c5c0b78f770, a6: 0x9cd62b0235b34f58, a7: 0x28922ebb65d94358, s0: 0xd5c254af65d94358, s2: 0xd5c254af65d94357, s4: 0xd5c254af65d94359, s6: 0x55c254af65d94359, s8: 0x55c254af65d94358}
- name: no modifier, a negative word by 0 to a positive word by 31
  run: add sp, a0, ->a1; add sp, a0<<11, ->a2; add sp, a0<<31, ->a3; add sp, a4, ->a5; add sp, a4<<11, ->a6; add sp, a4<<31, ->a7
  expect: {a1: 0xd9d2a0c903244253, a2: 0x58232199bdd11b58, a3: 0xa467d42ce5d94358, a5: 0x64342d02c0398f40, a6: 0x6484ef8268388358, a7: 0x82f27aa365d94358}
