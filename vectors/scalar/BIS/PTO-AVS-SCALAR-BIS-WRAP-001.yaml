id: PTO-AVS-SCALAR-BIS-WRAP-001
summary: "BIS: runs"
instruction: BIS
origin: avs fill, with the model's results
rule: A run goes up from its first bit, and wraps to bit 0
expect: {a0: -1, a2: -1, a4: -1, a6: -1, ra: -1, s1: -1}
cases:
- name: 64 from bit 0, mixed to only the top
  given: {sp: 0x85f53b7adfc9058c, a1: 0x7a0ac4852036fa73, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
  run: bis sp, 0, 64, ->a0; bis a1, 0, 64, ->a2; bis a3, 0, 64, ->a4; bis a5, 0, 64, ->a6; bis a7, 0, 64, ->ra; bis s0, 0, 64, ->s1
- name: 1 from bit 0, mixed to only the top
  given: {sp: 0x63ed9b0b8e0d6973, a1: 0x9c1264f471f2968c, a3: 1, a5: -2, s0: -1}
  run: bis sp, 0, 1, ->a0; bis a1, 0, 1, ->a2; bis a3, 0, 1, ->a4; bis a5, 0, 1, ->a6; bis a7, 0, 1, ->ra; bis s0, 0, 1, ->s1
  expect: {a0: 0x63ed9b0b8e0d6973, a2: 0x9c1264f471f2968d, a4: 1, a6: -1, ra: 1, s1: -1}
- name: 1 from bit 63, mixed to only the top
  given: {sp: 0x82cfdbba6aa70261, a1: 0x7d3024459558fd9e, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
  run: bis sp, 63, 1, ->a0; bis a1, 63, 1, ->a2; bis a3, 63, 1, ->a4; bis a5, 63, 1, ->a6; bis a7, 63, 1, ->ra; bis s0, 63, 1, ->s1
  expect: {a0: 0x82cfdbba6aa70261, a2: 0xfd3024459558fd9e, a4: 0x8000000000000000, a6: -1, ra: 0x8000000000000000, s1: -1}
- name: 16 from bit 8, mixed to only the top
  given: {sp: 0xe501fae3e3a15d01, a1: 0x1afe051c1c5ea2fe, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
  run: bis sp, 8, 16, ->a0; bis a1, 8, 16, ->a2; bis a3, 8, 16, ->a4; bis a5, 8, 16, ->a6; bis a7, 8, 16, ->ra; bis s0, 8, 16, ->s1
  expect: {a0: 0xe501fae3e3ffff01, a2: 0x1afe051c1cfffffe, a4: 0xffff00, a6: -1, ra: 0xffff00, s1: -1}
- name: 16 from bit 24, mixed to only the top
  given: {sp: 0x717207a22344a0ca, a1: 0x8e8df85ddcbb5f35, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
  run: bis sp, 24, 16, ->a0; bis a1, 24, 16, ->a2; bis a3, 24, 16, ->a4; bis a5, 24, 16, ->a6; bis a7, 24, 16, ->ra; bis s0, 24, 16, ->s1
  expect: {a0: 0x717207ffff44a0ca, a2: 0x8e8df8ffffbb5f35, a4: 0xffff000000, a6: -1, ra: 0xffff000000, s1: -1}
- name: 32 from bit 32, mixed to only the top
  given: {sp: 0x91148105138be595, a1: 0x6eeb7efaec741a6a, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
  run: bis sp, 32, 32, ->a0; bis a1, 32, 32, ->a2; bis a3, 32, 32, ->a4; bis a5, 32, 32, ->a6; bis a7, 32, 32, ->ra; bis s0, 32, 32, ->s1
  expect: {a0: 0xffffffff138be595, a2: 0xffffffffec741a6a, a4: 0xffffffff00000000, a6: -1, ra: 0xffffffff00000000, s1: -1}
- name: 2 from bit 63, mixed to only the top
  given: {sp: 0x6533a69a19d0b9b, a1: 0xf9acc5965e62f464, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
  run: bis sp, 63, 2, ->a0; bis a1, 63, 2, ->a2; bis a3, 63, 2, ->a4; bis a5, 63, 2, ->a6; bis a7, 63, 2, ->ra; bis s0, 63, 2, ->s1
  expect: {a0: 0x86533a69a19d0b9b, a2: 0xf9acc5965e62f465, a4: 0x8000000000000001, a6: -1, ra: 0x8000000000000001, s1: -1}
- name: 8 from bit 60, mixed to only the top
  given: {sp: 0x60d8fa86b0d5839, a1: 0xf9f2705794f2a7c6, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
  run: bis sp, 60, 8, ->a0; bis a1, 60, 8, ->a2; bis a3, 60, 8, ->a4; bis a5, 60, 8, ->a6; bis a7, 60, 8, ->ra; bis s0, 60, 8, ->s1
  expect: {a0: 0xf60d8fa86b0d583f, a2: 0xf9f2705794f2a7cf, a4: 0xf00000000000000f, a6: -1, ra: 0xf00000000000000f, s1: -1}
- name: 56 from bit 40, mixed to only the top
  given: {sp: 0x7df83005a0ee2381, a1: 0x8207cffa5f11dc7e, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
  run: bis sp, 40, 56, ->a0; bis a1, 40, 56, ->a2; bis a3, 40, 56, ->a4; bis a5, 40, 56, ->a6; bis a7, 40, 56, ->ra; bis s0, 40, 56, ->s1
  expect: {a0: 0xffffff05ffffffff, a2: 0xfffffffaffffffff, a4: 0xffffff00ffffffff, a6: -1, ra: 0xffffff00ffffffff, s1: -1}
- name: 63 from bit 33, mixed to only the top
  given: {sp: 0xe9f70fc7bc75531d, a1: 0x1608f038438aace2, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
  run: bis sp, 33, 63, ->a0; bis a1, 33, 63, ->a2; bis a3, 33, 63, ->a4; bis a5, 33, 63, ->a6; bis a7, 33, 63, ->ra; bis s0, 33, 63, ->s1
  expect: {a0: -1, a2: 0xfffffffeffffffff, a4: 0xfffffffeffffffff, a6: -1, ra: 0xfffffffeffffffff, s1: -1}
- name: 64 from bit 1, mixed to only the top
  given: {sp: 0x242abeba460530c9, a1: 0xdbd54145b9facf36, a3: -1, a7: -2, s0: 1}
  run: bis sp, 1, 64, ->a0; bis a1, 1, 64, ->a2; bis a3, 1, 64, ->a4; bis a5, 1, 64, ->a6; bis a7, 1, 64, ->ra; bis s0, 1, 64, ->s1
- name: a low word, zeros to negative
  given: {sp: 0xffffffff00000000, a1: 0xaca9102c}
  run: bis sp, 0, 32, ->a0; bis a1, 0, 32, ->a2
  expect: {a0: -1, a2: 0xffffffff}
