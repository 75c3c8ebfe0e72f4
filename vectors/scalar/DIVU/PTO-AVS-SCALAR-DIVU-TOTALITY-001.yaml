id: PTO-AVS-SCALAR-DIVU-TOTALITY-001
summary: "DIVU: quotients, totality"
instruction: DIVU
origin: avs fill, with the model's results
run: divu a0, a1, ->a2
expect: {a2: 0}
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0x72900175946f6961, a1: 0x97f9b, a2: -91}
    expect: {a2: 0xc0fa8cdcee8}
  - name: positive by negative
    given: {a0: 0x748487a34d2ef99e, a1: 0xfffffffffff23fe5, a2: -91}
  - name: negative by positive
    given: {a0: 0xb8de5a49cb3ce990, a1: 0xceb18, a2: -91}
    expect: {a2: 0xe4f80a52cf4}
  - name: negative by negative
    given: {a0: 0xa982a4ce63a26a57, a1: 0xfffffffffff63bbc, a2: -91}
  - name: "-7 by 2"
    given: {a0: -7, a1: 2, a2: -91}
    expect: {a2: 0x7ffffffffffffffc}
  - name: 7 by -2
    given: {a0: 7, a1: -2, a2: -91}
  - name: "-3 by 7"
    given: {a0: -3, a1: 7, a2: -91}
    expect: {a2: 0x2492492492492491}
  - name: "-1 by -1"
    given: {a0: -1, a1: -1, a2: -91}
    expect: {a2: 1}
  - name: special quotients, an exact quotient to one less than the divisor
    given: {sp: 0xffffffffffff8533, a0: 0x1f3, a2: 0x7acd, a4: -2, a5: -1, a7: 0x7fffffffffffffff, ra: 2, s1: 0x8000000000000000, s2: 3, s4: 0x1f2fffffe12, s6: 0x43c272bfa7961da1, s7: 0x76e2fbd09470, x0: 0x76e2fbd0946f}
    run: divu sp, a0, ->a1; divu a2, a0, ->a3; divu a4, a5, ->a6; divu a7, ra, ->s0; divu s1, s2, ->s3; divu s4, a0, ->s5; divu s6, s7, ->s8; divu x0, s7, ->x1
    expect: {a1: 0x8355ace3c8979c, a3: 63, s0: 0x3fffffffffffffff, s3: 0x2aaaaaaaaaaaaaaa, s5: 0xffffffff, s8: 0x91e8}
  - name: a quotient of length 1 to 8
    given: {sp: -1, a0: 0x9d8d8f36311d8f11, a2: 0x7df4511e2ebd34b1, a4: 0xf3e209eda445c6a2, a5: 0x28a5ac52460ba11b, a7: 0xe08c5e04848a22d6, ra: 0x18f326e40eba03df, s1: 0xaa00193ac7f07fb3, s2: 0x99ffa187d7b1141, s4: 0xfbbcc01b9966cb51, s5: 0x6cdc000bef4f0bd, s7: 0xe8bc761dba0e6aa1, s8: 0x25ff6c19c055f21, x1: 0xac2ba3b27c1566ae, x2: 0x120972af9fca2bb}
    run: divu sp, a0, ->a1; divu sp, a2, ->a3; divu a4, a5, ->a6; divu a7, ra, ->s0; divu s1, s2, ->s3; divu s4, s5, ->s6; divu s7, s8, ->x0; divu x1, x2, ->x3
    expect: {a1: 1, a3: 2, a6: 6, s0: 8, s3: 17, s6: 37, x0: 97, x3: 0x98}
  - name: a quotient of length 9 to 15
    given: {sp: 0xdf5bab16fb0fa368, a0: 0xcc368dcbde3a2f, a2: 0xe50338c858e23518, a3: 0x71d6da1d00efb3, a5: 0xb16305d35adfc7a2, a6: 0x22c62e4fd32809, ra: 0xf5f51b737bf295bb, s0: 0x19cb78063d0823, s2: 0xeae061cff6db7676, s3: 0xd5eeb36058387, s5: 0xf27f3f19107ca898, s6: 0x73d53c862fb97, s8: 0xb2ecec595c4c82ea, x0: 0x209ab16969c43}
    run: &run1 divu sp, a0, ->a1; divu a2, a3, ->a4; divu a5, a6, ->a7; divu ra, s0, ->s1; divu s2, s3, ->s4; divu s5, s6, ->s7; divu s8, x0, ->x1
    expect: {a1: 0x118, a4: 0x202, a7: 0x519, s1: 0x989, s4: 0x1190, s7: 0x217f, x1: 0x57ce}
  - name: a quotient of length 16 to 22
    given: {sp: 0xdd9d78f1d5260d02, a0: 0x187ddf7d21de5, a2: 0xdb02ec924e2a8f8b, a3: 0xdadb77cdaecf, a5: 0xdc9ff1d7b6851fed, a6: 0x64becc7f67f3, ra: 0xcf34d4a9f5d24eba, s0: 0x28a622596519, s2: 0xf6c2c2f952773abd, s3: 0x1c9f17cb25a5, s5: 0x93f56bbee3c70748, s6: 0x912bc2210c5, s8: 0xa448191ca0493223, x0: 0x4c1ea930177}
    run: *run1
    expect: {a1: 0x90c6, a4: 0x1002e, a7: 0x2309f, s1: 0x518f2, s4: 0x89f1c, s7: 0x104ea8, x1: 0x2287fb}
  - name: a quotient of length 23 to 29
    given: {sp: 0xe882495d0eae1dc5, a0: 0x3a11b6e25fb, a2: 0xa63877d8a8b01762, a3: 0x12b5644ba5f, a5: 0xe83b4ae3b6c79e20, a6: 0xe4ebed53c9, ra: 0xf6ee57f10b0527d7, s0: 0x4c804d01a3, s2: 0xd6e3450b555b7b80, s3: 0x20ca1de1a5, s5: 0xe37dadb9da25612a, s6: 0x14ac2cd559, s8: 0xf83e02039df27238, x0: 0xddac1df15}
    run: *run1
    expect: {a1: 0x40105f, a4: 0x8e27de, a7: 0x103b398, s1: 0x33a518f, s4: 0x68db580, s7: 0xb012622, x1: 0x11eaf375}
  - name: a quotient of length 30 to 36
    given: {sp: 0xf7c5020a1edb4cdd, a0: 0x700249487, a2: 0xff6ea33ee468b7c1, a3: 0x3aada0e7f, a5: 0xd4a34b74a1cad669, a6: 0x181253507, ra: 0xf4a470f570853ad9, s0: 0xb786d203, s2: 0xfa91b573d0dc33fe, s3: 0x6fcdbcab, s5: 0xefb2a1ebc32ba77e, s6: 0x3ba5f547, s8: 0xdb4eb87ac05a5eca, x0: 0x142da41b}
    run: *run1
    expect: {a1: 0x2364907b, a4: 0x45a64b3d, a7: 0x8d5646f4, s1: 0x1553ff6f3, s4: 0x23dbc3dfc, s7: 0x404bdba80, x1: 0xade5564fe}
  - name: a quotient of length 37 to 43
    given: {sp: 0xe21746dc08aa9203, a0: 0xd7f1643, a2: 0xcffe6e20344bd63f, a3: 0x5ccfeff, a5: 0xff195c95d8c1a9bc, a6: 0x3d130f7, ra: 0xf898aff9ec1ea20c, s0: 0x1c8e90f, s2: 0xb82ca33166a2e1c4, s3: 0x961699, s5: 0xea9212895a98eee4, s6: 0x6e5db3, s8: 0xf7cf45047c568998, x0: 0x2ff89d}
    run: *run1
    expect: {a1: 0x10c07c9fab, a4: 0x23db34f1e8, a7: 0x42d464b124, s1: 0x8b48eaeb22, s4: 0x13a23aeba20, s7: 0x220196d0b8c, x1: 0x52a72484e2c}
  - name: a quotient of length 44 to 50
    given: {sp: 0xaf495cc1457c8041, a0: 0x11b495, a2: 0xdf54a45a7324c611, a3: 0xded8f, a5: 0xfaa9bfc6acaabc93, a6: 0x5a3cb, ra: 0xfe2a5a8905de390a, s0: 0x37635, s2: 0xff8aeab418e323e9, s3: 0x1f23f, s5: 0xf675605cd81ae428, s6: 0xa641, s8: 0xd9baf7579a829077, x0: 0x5e75}
    run: *run1
    expect: {a1: 0x9e671f85ee4, a4: 0x1008e1b9825f, a7: 0x2c71fc57eb3b, s1: 0x496bd18ae040, s4: 0x834c64310fd7, s7: 0x17b80077cd3e8, x1: 0x24e1940d1a54c}
  - name: a quotient of length 51 to 57
    given: {sp: 0xe9b90969f1a40dfd, a0: 0x346b, a2: 0xfc00061a49bd4856, a3: 0x1ef9, a5: 0xc07f67e72d3111c6, a6: 0x82f, ra: 0xd175af2475bf1b97, s0: 0x643, s2: 0xc619ec45545bc246, s3: 0x283, s5: 0xab6f0234affcea28, s6: 0x135, s8: 0xe125542c13f21327, x0: 0xdf}
    run: *run1
    expect: {a1: 0x47575de452137, a4: 0x822dec7cc65ce, a7: 0x1785bb506d24e9, s1: 0x217369be98a21d, s4: 0x4edeec9969a5ec, s7: 0x8e0776a49bbe7a, x1: 0x102769e9e82ceb9}
  - name: a quotient of length 58 to 63
    given: {sp: 0xaa88ddb5dda6aed4, a0: 67, a2: 0xfdfbecc1a1c14e12, a3: 63, a5: 0xdb10130bb7d531ca, a6: 27, ra: 0xc0256e24c5ac562b, s0: 11, s2: 0xf0ca1a2b44c21988, s3: 5, s5: 0xd7d8e56e88d0166a, s6: 3}
    run: &run2 divu sp, a0, ->a1; divu a2, a3, ->a4; divu a5, a6, ->a7; divu ra, s0, ->s1; divu s2, s3, ->s4; divu s5, s6, ->s7
    expect: {a1: 0x28b9852f4064f06, a4: 0x4080ff2d1ce3e31, a7: 0x81d0a2fd766b5fe, s1: 0x1177c431e36cc203, s4: 0x30286ba240f39eb4, s7: 0x47f2f724d8455cce}
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      divu sp, sp, ->a0
      divu sp, a1, ->a2
      divu sp, a3, ->a4
      divu sp, a5, ->a6
      divu sp, a7, ->ra
      divu a1, sp, ->s0
      divu a1, a1, ->s1
      divu a1, a3, ->s2
      divu a1, a5, ->s3
      divu a1, a7, ->s4
      divu a3, sp, ->s5
      divu a3, a1, ->s6
      divu a3, a3, ->s7
      divu a3, a5, ->s8
      divu a3, a7, ->x0
      divu a5, sp, ->x1
    expect: {s1: 1, s6: -1, s7: 1, s8: 2, x0: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      divu sp, a0, ->a1
      divu sp, a2, ->a3
      divu sp, sp, ->a4
      divu sp, a5, ->a6
      divu a5, a7, ->ra
      divu a5, a0, ->s0
      divu a5, a2, ->s1
      divu a5, sp, ->s2
      divu a5, a5, ->s3
    expect: {a1: 0x7fffffffffffffff, a4: 1, s0: 0x8000000000000000, s2: 1, s3: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: divu sp, a0, ->a1; divu a2, a0, ->a3; divu a4, a4, ->a5; divu a6, a7, ->ra; divu s0, a0, ->s1; divu a0, s0, ->s2; divu s3, s3, ->s4; divu s5, s3, ->s6
    expect: {a1: 0x7fffffff, a3: 0xffffffff, a5: 1, s1: 0x100000000, s4: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x7b22ed6fbca113aa, a0: 0x4898360dc05a3f69, a2: 0xb767c9f23fa5c096, a4: 0x84dd1290435eec55}
    run: divu sp, a0, ->a1; divu sp, a2, ->a3; divu a4, a0, ->a5; divu a4, a2, ->a6
    expect: {a1: 1, a5: 1}
  - name: a power of two just above the one lost bit 0 to 30
    given: {sp: 0x8000000000000001, a0: 2, a2: 0x8000000000000020, a3: 64, a5: 0x8000000000000400, a6: 0x800, ra: 0x8000000000008000, s0: 0x10000, s2: 0x8000000000100000, s3: 0x200000, s5: 0x8000000002000000, s6: 0x4000000, s8: 0x8000000040000000, x0: 0x80000000}
    run: *run1
    expect: {a1: 0x4000000000000000, a4: 0x200000000000000, a7: 0x10000000000000, s1: 0x800000000000, s4: 0x40000000000, s7: 0x2000000000, x1: 0x100000000}
  - name: a power of two just above the one lost bit 35 to 60
    given: {sp: 0x8000000800000000, a0: 0x1000000000, a2: 0x8000010000000000, a3: 0x20000000000, a5: 0x8000200000000000, a6: 0x400000000000, ra: 0x8004000000000000, s0: 0x8000000000000, s2: 0x8080000000000000, s3: 0x100000000000000, s5: 0x9000000000000000, s6: 0x2000000000000000}
    run: *run2
    expect: {a1: 0x8000000, a4: 0x400000, a7: 0x20000, s1: 0x1000, s4: 0x80, s7: 4}
  - name: a large power of two that loses only bit 0 to 35
    given: {sp: 0x8000000000000001, a0: 0x4000000000000000, a2: 0x8000000800000000}
    run: divu sp, a0, ->a1; divu a2, a0, ->a3
    expect: {a1: 2, a3: 2}
  - name: a power of two that loses nothing, of bit 0
    given: {sp: 0x8000000000000001, a0: 1}
    run: divu sp, a0, ->a1
    expect: {a1: 0x8000000000000001}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91}
  cases:
  - name: 0 by 0
  - name: 7 by 0
    given: {a0: 7}
  - name: "-1 by 0"
    given: {a0: -1}
  - name: the largest by 0
    given: {a0: 0x7fffffffffffffff}
  - name: the smallest by 0
    given: {a0: 0x8000000000000000}
  - name: the smallest by -1
    given: {a0: 0x8000000000000000, a1: -1}
