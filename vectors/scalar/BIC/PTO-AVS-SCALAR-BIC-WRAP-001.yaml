id: PTO-AVS-SCALAR-BIC-WRAP-001
summary: "BIC: runs"
instruction: BIC
origin: avs fill, with the model's results
rule: A run goes up from its first bit, and wraps to bit 0
expect: {}
cases:
- name: 64 from bit 0, mixed to only the top
  given: {sp: 0x84fe55a4c4bde570, a1: 0x7b01aa5b3b421a8f, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
  run: bic sp, 0, 64, ->a0; bic a1, 0, 64, ->a2; bic a3, 0, 64, ->a4; bic a5, 0, 64, ->a6; bic a7, 0, 64, ->ra; bic s0, 0, 64, ->s1
- name: 1 from bit 0, mixed to only the top
  given: {sp: 0xb67ab26328124d7, a1: 0xf49854d9cd7edb28, a3: 1, a5: -2, s0: -1}
  run: bic sp, 0, 1, ->a0; bic a1, 0, 1, ->a2; bic a3, 0, 1, ->a4; bic a5, 0, 1, ->a6; bic a7, 0, 1, ->ra; bic s0, 0, 1, ->s1
  expect: {a0: 0xb67ab26328124d6, a2: 0xf49854d9cd7edb28, a6: -2, s1: -2}
- name: 1 from bit 63, mixed to only the top
  given: {sp: 0x90a75e7a8e5a8a3d, a1: 0x6f58a18571a575c2, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
  run: bic sp, 63, 1, ->a0; bic a1, 63, 1, ->a2; bic a3, 63, 1, ->a4; bic a5, 63, 1, ->a6; bic a7, 63, 1, ->ra; bic s0, 63, 1, ->s1
  expect: {a0: 0x10a75e7a8e5a8a3d, a2: 0x6f58a18571a575c2, a6: 0x7fffffffffffffff, s1: 0x7fffffffffffffff}
- name: 16 from bit 8, mixed to only the top
  given: {sp: 0x72031aa3cfb3a608, a1: 0x8dfce55c304c59f7, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
  run: bic sp, 8, 16, ->a0; bic a1, 8, 16, ->a2; bic a3, 8, 16, ->a4; bic a5, 8, 16, ->a6; bic a7, 8, 16, ->ra; bic s0, 8, 16, ->s1
  expect: {a0: 0x72031aa3cf000008, a2: 0x8dfce55c300000f7, a6: 0xffffffffff0000ff, s1: 0xffffffffff0000ff}
- name: 16 from bit 24, mixed to only the top
  given: {sp: 0x1f211bf450ab697, a1: 0xfe0dee40baf54968, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
  run: bic sp, 24, 16, ->a0; bic a1, 24, 16, ->a2; bic a3, 24, 16, ->a4; bic a5, 24, 16, ->a6; bic a7, 24, 16, ->ra; bic s0, 24, 16, ->s1
  expect: {a0: 0x1f21100000ab697, a2: 0xfe0dee0000f54968, a6: 0xffffff0000ffffff, s1: 0xffffff0000ffffff}
- name: 32 from bit 32, mixed to only the top
  given: {sp: 0x8202225b685aace3, a1: 0x7dfddda497a5531c, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
  run: bic sp, 32, 32, ->a0; bic a1, 32, 32, ->a2; bic a3, 32, 32, ->a4; bic a5, 32, 32, ->a6; bic a7, 32, 32, ->ra; bic s0, 32, 32, ->s1
  expect: {a0: 0x685aace3, a2: 0x97a5531c, a6: 0xffffffff, s1: 0xffffffff}
- name: 2 from bit 63, mixed to only the top
  given: {sp: 0x2df8f3ea2fb417bb, a1: 0xd2070c15d04be844, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
  run: bic sp, 63, 2, ->a0; bic a1, 63, 2, ->a2; bic a3, 63, 2, ->a4; bic a5, 63, 2, ->a6; bic a7, 63, 2, ->ra; bic s0, 63, 2, ->s1
  expect: {a0: 0x2df8f3ea2fb417ba, a2: 0x52070c15d04be844, a6: 0x7ffffffffffffffe, s1: 0x7ffffffffffffffe}
- name: 8 from bit 60, mixed to only the top
  given: {sp: 0x46bdea96f2ddd55b, a1: 0xb94215690d222aa4, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
  run: bic sp, 60, 8, ->a0; bic a1, 60, 8, ->a2; bic a3, 60, 8, ->a4; bic a5, 60, 8, ->a6; bic a7, 60, 8, ->ra; bic s0, 60, 8, ->s1
  expect: {a0: 0x6bdea96f2ddd550, a2: 0x94215690d222aa0, a6: 0xffffffffffffff0, s1: 0xffffffffffffff0}
- name: 56 from bit 40, mixed to only the top
  given: {sp: 0xa7326165b37fb207, a1: 0x58cd9e9a4c804df8, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
  run: bic sp, 40, 56, ->a0; bic a1, 40, 56, ->a2; bic a3, 40, 56, ->a4; bic a5, 40, 56, ->a6; bic a7, 40, 56, ->ra; bic s0, 40, 56, ->s1
  expect: {a0: 0x6500000000, a2: 0x9a00000000, a6: 0xff00000000, s1: 0xff00000000}
- name: 63 from bit 33, mixed to only the top
  given: {sp: 0xe73cbd07a73cf6d3, a1: 0x18c342f858c3092c, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
  run: bic sp, 33, 63, ->a0; bic a1, 33, 63, ->a2; bic a3, 33, 63, ->a4; bic a5, 33, 63, ->a6; bic a7, 33, 63, ->ra; bic s0, 33, 63, ->s1
  expect: {a0: 0x100000000, a6: 0x100000000, s1: 0x100000000}
- name: 64 from bit 1, mixed to only the top
  given: {sp: 0x5ad1b6cbc1eb41d5, a1: 0xa52e49343e14be2a, a3: -1, a7: -2, s0: 1}
  run: bic sp, 1, 64, ->a0; bic a1, 1, 64, ->a2; bic a3, 1, 64, ->a4; bic a5, 1, 64, ->a6; bic a7, 1, 64, ->ra; bic s0, 1, 64, ->s1
- name: a low word, zeros to negative
  given: {sp: 0xffffffff00000000, a1: 0xa99c250b}
  run: bic sp, 0, 32, ->a0; bic a1, 0, 32, ->a2
  expect: {a0: 0xffffffff00000000}
