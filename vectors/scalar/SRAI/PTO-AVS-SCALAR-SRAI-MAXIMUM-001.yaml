id: PTO-AVS-SCALAR-SRAI-MAXIMUM-001
summary: "SRAI: amounts"
instruction: SRAI
origin: avs fill, with the model's results
rule: Bits that leave are lost, and only an arithmetic shift brings in the sign
given: {sp: 0xbf6e8bc6cc30302f}
run: |
  srai sp, 1, ->a0
  srai sp, 2, ->a1
  srai sp, 3, ->a2
  srai sp, 4, ->a3
  srai sp, 5, ->a4
  srai sp, 6, ->a5
  srai sp, 7, ->a6
  srai sp, 8, ->a7
  srai sp, 9, ->ra
  srai sp, 10, ->s0
  srai sp, 11, ->s1
  srai sp, 12, ->s2
  srai sp, 13, ->s3
  srai sp, 14, ->s4
  srai sp, 15, ->s5
  srai sp, 16, ->s6
  srai sp, 17, ->s7
  srai sp, 18, ->s8
  srai sp, 19, ->x0
  srai sp, 20, ->x1
  srai sp, 21, ->x2
cases:
- name: the limits, all ones to zero
  given: {sp: -1, a1: 0x8000000000000000, a3: 0x80000000}
  run: srai sp, 63, ->a0; srai a1, 63, ->a2; srai a3, 1, ->a4; srai a5, 8, ->a6
  expect: {a0: -1, a2: -1, a4: 0x40000000}
- name: negative, by 1 to 21
  expect: {a0: 0xdfb745e366181817, a1: 0xefdba2f1b30c0c0b, a2: 0xf7edd178d9860605, a3: 0xfbf6e8bc6cc30302, a4: 0xfdfb745e36618181, a5: 0xfefdba2f1b30c0c0, a6: 0xff7edd178d986060, a7: 0xffbf6e8bc6cc3030, ra: 0xffdfb745e3661818, s0: 0xffefdba2f1b30c0c, s1: 0xfff7edd178d98606, s2: 0xfffbf6e8bc6cc303, s3: 0xfffdfb745e366181, s4: 0xfffefdba2f1b30c0, s5: 0xffff7edd178d9860, s6: 0xffffbf6e8bc6cc30, s7: 0xffffdfb745e36618, s8: 0xffffefdba2f1b30c, x0: 0xfffff7edd178d986, x1: 0xfffffbf6e8bc6cc3, x2: 0xfffffdfb745e3661}
- name: negative, by 22 to 42
  run: &run1 |
    srai sp, 22, ->a0
    srai sp, 23, ->a1
    srai sp, 24, ->a2
    srai sp, 25, ->a3
    srai sp, 26, ->a4
    srai sp, 27, ->a5
    srai sp, 28, ->a6
    srai sp, 29, ->a7
    srai sp, 30, ->ra
    srai sp, 31, ->s0
    srai sp, 32, ->s1
    srai sp, 33, ->s2
    srai sp, 34, ->s3
    srai sp, 35, ->s4
    srai sp, 36, ->s5
    srai sp, 37, ->s6
    srai sp, 38, ->s7
    srai sp, 39, ->s8
    srai sp, 40, ->x0
    srai sp, 41, ->x1
    srai sp, 42, ->x2
  expect: {a0: 0xfffffefdba2f1b30, a1: 0xffffff7edd178d98, a2: 0xffffffbf6e8bc6cc, a3: 0xffffffdfb745e366, a4: 0xffffffefdba2f1b3, a5: 0xfffffff7edd178d9, a6: 0xfffffffbf6e8bc6c, a7: 0xfffffffdfb745e36, ra: 0xfffffffefdba2f1b, s0: 0xffffffff7edd178d, s1: 0xffffffffbf6e8bc6, s2: 0xffffffffdfb745e3, s3: 0xffffffffefdba2f1, s4: 0xfffffffff7edd178, s5: 0xfffffffffbf6e8bc, s6: 0xfffffffffdfb745e, s7: 0xfffffffffefdba2f, s8: 0xffffffffff7edd17, x0: 0xffffffffffbf6e8b, x1: 0xffffffffffdfb745, x2: 0xffffffffffefdba2}
- name: negative, by 43 to 63
  run: &run2 |
    srai sp, 43, ->a0
    srai sp, 44, ->a1
    srai sp, 45, ->a2
    srai sp, 46, ->a3
    srai sp, 47, ->a4
    srai sp, 48, ->a5
    srai sp, 49, ->a6
    srai sp, 50, ->a7
    srai sp, 51, ->ra
    srai sp, 52, ->s0
    srai sp, 53, ->s1
    srai sp, 54, ->s2
    srai sp, 55, ->s3
    srai sp, 56, ->s4
    srai sp, 57, ->s5
    srai sp, 58, ->s6
    srai sp, 59, ->s7
    srai sp, 60, ->s8
    srai sp, 61, ->x0
    srai sp, 62, ->x1
    srai sp, 63, ->x2
  expect: {a0: 0xfffffffffff7edd1, a1: 0xfffffffffffbf6e8, a2: 0xfffffffffffdfb74, a3: 0xfffffffffffefdba, a4: 0xffffffffffff7edd, a5: 0xffffffffffffbf6e, a6: 0xffffffffffffdfb7, a7: 0xffffffffffffefdb, ra: 0xfffffffffffff7ed, s0: 0xfffffffffffffbf6, s1: 0xfffffffffffffdfb, s2: 0xfffffffffffffefd, s3: -130, s4: -65, s5: -33, s6: -17, s7: -9, s8: -5, x0: -3, x1: -2, x2: -1}
- name: positive, by 1 to 21
  given: {sp: 0x4091743933cfcfd0}
  expect: {a0: 0x2048ba1c99e7e7e8, a1: 0x10245d0e4cf3f3f4, a2: 0x8122e872679f9fa, a3: 0x4091743933cfcfd, a4: 0x2048ba1c99e7e7e, a5: 0x10245d0e4cf3f3f, a6: 0x8122e872679f9f, a7: 0x4091743933cfcf, ra: 0x2048ba1c99e7e7, s0: 0x10245d0e4cf3f3, s1: 0x8122e872679f9, s2: 0x4091743933cfc, s3: 0x2048ba1c99e7e, s4: 0x10245d0e4cf3f, s5: 0x8122e872679f, s6: 0x4091743933cf, s7: 0x2048ba1c99e7, s8: 0x10245d0e4cf3, x0: 0x8122e872679, x1: 0x4091743933c, x2: 0x2048ba1c99e}
- name: positive, by 22 to 42
  given: {sp: 0x4091743933cfcfd0}
  run: *run1
  expect: {a0: 0x10245d0e4cf, a1: 0x8122e87267, a2: 0x4091743933, a3: 0x2048ba1c99, a4: 0x10245d0e4c, a5: 0x8122e8726, a6: 0x409174393, a7: 0x2048ba1c9, ra: 0x10245d0e4, s0: 0x8122e872, s1: 0x40917439, s2: 0x2048ba1c, s3: 0x10245d0e, s4: 0x8122e87, s5: 0x4091743, s6: 0x2048ba1, s7: 0x10245d0, s8: 0x8122e8, x0: 0x409174, x1: 0x2048ba, x2: 0x10245d}
- name: positive, by 43 to 63
  given: {sp: 0x4091743933cfcfd0}
  run: *run2
  expect: {a0: 0x8122e, a1: 0x40917, a2: 0x2048b, a3: 0x10245, a4: 0x8122, a5: 0x4091, a6: 0x2048, a7: 0x1024, ra: 0x812, s0: 0x409, s1: 0x204, s2: 0x102, s3: 0x81, s4: 64, s5: 32, s6: 16, s7: 8, s8: 4, x0: 2, x1: 1}
