id: PTO-AVS-SCALAR-BXS-WRAP-001
summary: "BXS: runs"
instruction: BXS
origin: avs fill, with the model's results
rule: A run goes up from its first bit, and wraps to bit 0
expect: {a0: -1, a4: -1, s1: -1}
cases:
- name: 64 from bit 0, mixed to only the top
  given: {sp: 0xa8da26341fe1bef7, a1: 0x5725d9cbe01e4108, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
  run: bxs sp, 0, 64, ->a0; bxs a1, 0, 64, ->a2; bxs a3, 0, 64, ->a4; bxs a5, 0, 64, ->a6; bxs a7, 0, 64, ->ra; bxs s0, 0, 64, ->s1
  expect: {a0: 0xa8da26341fe1bef7, a2: 0x5725d9cbe01e4108, a4: -1, ra: 0x7fffffffffffffff, s1: 0x8000000000000000}
- name: 1 from bit 0, mixed to only the top
  given: {sp: 0xc620d97b5e48fd3, a1: 0xf39df2684a1b702c, a3: 1, a5: -2, s0: -1}
  run: bxs sp, 0, 1, ->a0; bxs a1, 0, 1, ->a2; bxs a3, 0, 1, ->a4; bxs a5, 0, 1, ->a6; bxs a7, 0, 1, ->ra; bxs s0, 0, 1, ->s1
- name: 1 from bit 63, mixed to only the top
  given: {sp: 0x8def56cf323a290f, a1: 0x7210a930cdc5d6f0, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
  run: bxs sp, 63, 1, ->a0; bxs a1, 63, 1, ->a2; bxs a3, 63, 1, ->a4; bxs a5, 63, 1, ->a6; bxs a7, 63, 1, ->ra; bxs s0, 63, 1, ->s1
- name: 16 from bit 8, mixed to only the top
  given: {sp: 0x9ffcb04c0d829f79, a1: 0x60034fb3f27d6086, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
  run: bxs sp, 8, 16, ->a0; bxs a1, 8, 16, ->a2; bxs a3, 8, 16, ->a4; bxs a5, 8, 16, ->a6; bxs a7, 8, 16, ->ra; bxs s0, 8, 16, ->s1
  expect: {a0: 0xffffffffffff829f, a2: 0x7d60, a4: -1, ra: 0x7fff, s1: 0xffffffffffff8000}
- name: 16 from bit 24, mixed to only the top
  given: {sp: 0x5761b9b5371360fe, a1: 0xa89e464ac8ec9f01, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
  run: bxs sp, 24, 16, ->a0; bxs a1, 24, 16, ->a2; bxs a3, 24, 16, ->a4; bxs a5, 24, 16, ->a6; bxs a7, 24, 16, ->ra; bxs s0, 24, 16, ->s1
  expect: {a0: 0xffffffffffffb537, a2: 0x4ac8, a4: -1, ra: 0x7fff, s1: 0xffffffffffff8000}
- name: 32 from bit 32, mixed to only the top
  given: {sp: 0x933a707c50168aad, a1: 0x6cc58f83afe97552, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
  run: bxs sp, 32, 32, ->a0; bxs a1, 32, 32, ->a2; bxs a3, 32, 32, ->a4; bxs a5, 32, 32, ->a6; bxs a7, 32, 32, ->ra; bxs s0, 32, 32, ->s1
  expect: {a0: 0xffffffff933a707c, a2: 0x6cc58f83, a4: -1, ra: 0x7fffffff, s1: 0xffffffff80000000}
- name: 2 from bit 63, mixed to only the top
  given: {sp: 0x2b525b0130a23bb3, a1: 0xd4ada4fecf5dc44c, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
  run: bxs sp, 63, 2, ->a0; bxs a1, 63, 2, ->a2; bxs a3, 63, 2, ->a4; bxs a5, 63, 2, ->a6; bxs a7, 63, 2, ->ra; bxs s0, 63, 2, ->s1
  expect: {a0: -2, a2: 1, a4: -1, ra: 1, s1: -2}
- name: 8 from bit 60, mixed to only the top
  given: {sp: 0x333ce3bfa3f432b9, a1: 0xccc31c405c0bcd46, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
  run: bxs sp, 60, 8, ->a0; bxs a1, 60, 8, ->a2; bxs a3, 60, 8, ->a4; bxs a5, 60, 8, ->a6; bxs a7, 60, 8, ->ra; bxs s0, 60, 8, ->s1
  expect: {a0: -109, a2: 108, a4: -1, ra: 127, s1: -128}
- name: 56 from bit 40, mixed to only the top
  given: {sp: 0xc38207219e901a9d, a1: 0x3c7df8de616fe562, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
  run: bxs sp, 40, 56, ->a0; bxs a1, 40, 56, ->a2; bxs a3, 40, 56, ->a4; bxs a5, 40, 56, ->a6; bxs a7, 40, 56, ->ra; bxs s0, 40, 56, ->s1
  expect: {a0: 0xff9e901a9dc38207, a2: 0x616fe5623c7df8, a4: -1, ra: 0x7fffffffffffff, s1: 0xff80000000000000}
- name: 63 from bit 33, mixed to only the top
  given: {sp: 0xf7681749bbaaac00, a1: 0x897e8b6445553ff, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
  run: bxs sp, 33, 63, ->a0; bxs a1, 33, 63, ->a2; bxs a3, 33, 63, ->a4; bxs a5, 33, 63, ->a6; bxs a7, 33, 63, ->ra; bxs s0, 33, 63, ->s1
  expect: {a0: 0xddd556007bb40ba4, a2: 0x222aa9ff844bf45b, a4: -1, ra: 0x3fffffffffffffff, s1: 0xc000000000000000}
- name: 64 from bit 1, mixed to only the top
  given: {sp: 0x65a0455691a4aa41, a1: 0x9a5fbaa96e5b55be, a3: -1, a7: -2, s0: 1}
  run: bxs sp, 1, 64, ->a0; bxs a1, 1, 64, ->a2; bxs a3, 1, 64, ->a4; bxs a5, 1, 64, ->a6; bxs a7, 1, 64, ->ra; bxs s0, 1, 64, ->s1
  expect: {a0: 0xb2d022ab48d25520, a2: 0x4d2fdd54b72daadf, a4: -1, ra: 0x7fffffffffffffff, s1: 0x8000000000000000}
- name: a low word, zeros to negative
  given: {sp: 0xffffffff00000000, a1: 0x93f5a411}
  run: bxs sp, 0, 32, ->a0; bxs a1, 0, 32, ->a2
  expect: {a2: 0xffffffff93f5a411}
