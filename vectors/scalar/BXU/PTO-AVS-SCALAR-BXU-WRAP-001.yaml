id: PTO-AVS-SCALAR-BXU-WRAP-001
summary: "BXU: runs"
instruction: BXU
origin: avs fill, with the model's results
rule: A run goes up from its first bit, and wraps to bit 0
expect: {a0: 1, a4: 1, s1: 1}
cases:
- name: 64 from bit 0, mixed to only the top
  given: {sp: 0x99aaf0ad243c2dc9, a1: 0x66550f52dbc3d236, a3: -1, a7: 0x7fffffffffffffff, s0: 0x8000000000000000}
  run: bxu sp, 0, 64, ->a0; bxu a1, 0, 64, ->a2; bxu a3, 0, 64, ->a4; bxu a5, 0, 64, ->a6; bxu a7, 0, 64, ->ra; bxu s0, 0, 64, ->s1
  expect: {a0: 0x99aaf0ad243c2dc9, a2: 0x66550f52dbc3d236, a4: -1, ra: 0x7fffffffffffffff, s1: 0x8000000000000000}
- name: 1 from bit 0, mixed to only the top
  given: {sp: 0x6b881a2c2bd53057, a1: 0x9477e5d3d42acfa8, a3: 1, a5: -2, s0: -1}
  run: bxu sp, 0, 1, ->a0; bxu a1, 0, 1, ->a2; bxu a3, 0, 1, ->a4; bxu a5, 0, 1, ->a6; bxu a7, 0, 1, ->ra; bxu s0, 0, 1, ->s1
- name: 1 from bit 63, mixed to only the top
  given: {sp: 0xb9d623baf93fb333, a1: 0x4629dc4506c04ccc, a3: 0x8000000000000000, a5: 0x7fffffffffffffff, s0: -1}
  run: bxu sp, 63, 1, ->a0; bxu a1, 63, 1, ->a2; bxu a3, 63, 1, ->a4; bxu a5, 63, 1, ->a6; bxu a7, 63, 1, ->ra; bxu s0, 63, 1, ->s1
- name: 16 from bit 8, mixed to only the top
  given: {sp: 0x150f378851a8641e, a1: 0xeaf0c877ae579be1, a3: 0xffff00, a5: 0xffffffffff0000ff, a7: 0x7fff00, s0: 0xffffffffff8000ff}
  run: bxu sp, 8, 16, ->a0; bxu a1, 8, 16, ->a2; bxu a3, 8, 16, ->a4; bxu a5, 8, 16, ->a6; bxu a7, 8, 16, ->ra; bxu s0, 8, 16, ->s1
  expect: {a0: 0xa864, a2: 0x579b, a4: 0xffff, ra: 0x7fff, s1: 0x8000}
- name: 16 from bit 24, mixed to only the top
  given: {sp: 0x39a255b77e61c63c, a1: 0xc65daa48819e39c3, a3: 0xffff000000, a5: 0xffffff0000ffffff, a7: 0x7fff000000, s0: 0xffffff8000ffffff}
  run: bxu sp, 24, 16, ->a0; bxu a1, 24, 16, ->a2; bxu a3, 24, 16, ->a4; bxu a5, 24, 16, ->a6; bxu a7, 24, 16, ->ra; bxu s0, 24, 16, ->s1
  expect: {a0: 0xb77e, a2: 0x4881, a4: 0xffff, ra: 0x7fff, s1: 0x8000}
- name: 32 from bit 32, mixed to only the top
  given: {sp: 0xaa9687d503bc8525, a1: 0x5569782afc437ada, a3: 0xffffffff00000000, a5: 0xffffffff, a7: 0x7fffffff00000000, s0: 0x80000000ffffffff}
  run: bxu sp, 32, 32, ->a0; bxu a1, 32, 32, ->a2; bxu a3, 32, 32, ->a4; bxu a5, 32, 32, ->a6; bxu a7, 32, 32, ->ra; bxu s0, 32, 32, ->s1
  expect: {a0: 0xaa9687d5, a2: 0x5569782a, a4: 0xffffffff, ra: 0x7fffffff, s1: 0x80000000}
- name: 2 from bit 63, mixed to only the top
  given: {sp: 0x4b91e584df581ef, a1: 0xfb46e1a7b20a7e10, a3: 0x8000000000000001, a5: 0x7ffffffffffffffe, a7: 0x8000000000000000, s0: 0x7fffffffffffffff}
  run: bxu sp, 63, 2, ->a0; bxu a1, 63, 2, ->a2; bxu a3, 63, 2, ->a4; bxu a5, 63, 2, ->a6; bxu a7, 63, 2, ->ra; bxu s0, 63, 2, ->s1
  expect: {a0: 2, a2: 1, a4: 3, ra: 1, s1: 2}
- name: 8 from bit 60, mixed to only the top
  given: {sp: 0x1d26816a1842318, a1: 0xfe2d97e95e7bdce7, a3: 0xf00000000000000f, a5: 0xffffffffffffff0, a7: 0xf000000000000007, s0: 0xffffffffffffff8}
  run: bxu sp, 60, 8, ->a0; bxu a1, 60, 8, ->a2; bxu a3, 60, 8, ->a4; bxu a5, 60, 8, ->a6; bxu a7, 60, 8, ->ra; bxu s0, 60, 8, ->s1
  expect: {a0: 0x80, a2: 127, a4: 0xff, ra: 127, s1: 0x80}
- name: 56 from bit 40, mixed to only the top
  given: {sp: 0x1419614db1846b20, a1: 0xebe69eb24e7b94df, a3: 0xffffff00ffffffff, a5: 0xff00000000, a7: 0xffffff007fffffff, s0: 0xff80000000}
  run: bxu sp, 40, 56, ->a0; bxu a1, 40, 56, ->a2; bxu a3, 40, 56, ->a4; bxu a5, 40, 56, ->a6; bxu a7, 40, 56, ->ra; bxu s0, 40, 56, ->s1
  expect: {a0: 0xb1846b20141961, a2: 0x4e7b94dfebe69e, a4: 0xffffffffffffff, ra: 0x7fffffffffffff, s1: 0x80000000000000}
- name: 63 from bit 33, mixed to only the top
  given: {sp: 0x29bcec7f9e9fc5f5, a1: 0xd643138061603a0a, a3: 0xfffffffeffffffff, a5: 0x100000000, a7: 0xfffffffe7fffffff, s0: 0x180000000}
  run: bxu sp, 33, 63, ->a0; bxu a1, 33, 63, ->a2; bxu a3, 33, 63, ->a4; bxu a5, 33, 63, ->a6; bxu a7, 33, 63, ->ra; bxu s0, 33, 63, ->s1
  expect: {a0: 0x4f4fe2fa94de763f, a2: 0x30b01d056b2189c0, a4: 0x7fffffffffffffff, ra: 0x3fffffffffffffff, s1: 0x4000000000000000}
- name: 64 from bit 1, mixed to only the top
  given: {sp: 0x27d29133ef5c2467, a1: 0xd82d6ecc10a3db98, a3: -1, a7: -2, s0: 1}
  run: bxu sp, 1, 64, ->a0; bxu a1, 1, 64, ->a2; bxu a3, 1, 64, ->a4; bxu a5, 1, 64, ->a6; bxu a7, 1, 64, ->ra; bxu s0, 1, 64, ->s1
  expect: {a0: 0x93e94899f7ae1233, a2: 0x6c16b7660851edcc, a4: -1, ra: 0x7fffffffffffffff, s1: 0x8000000000000000}
- name: a low word, zeros to negative
  given: {sp: 0xffffffff00000000, a1: 0xbd3aadaa}
  run: bxu sp, 0, 32, ->a0; bxu a1, 0, 32, ->a2
  expect: {a2: 0xbd3aadaa}
