id: PTO-AVS-AGU-SWI-U-ALIAS-001
summary: "SWI.U: routing, aliasing, nowhere, every code"
instruction: SWI.U
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0x6c1adac112157438], u: [28, 29, 30, 0x570], memory: {0x578: 2924d4dd}}
    run: swi.u t#4, [u#4, 8]
    expect: {memory: {0x578: 38741512}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x790], u: [28, 29, 30, 0xa688581cdf3ebf97], memory: {0x788: 0931d968}}
    run: swi.u u#4, [t#4, -8]
    expect: {memory: {0x788: 97bf3edf}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x8bf, memory: {0x8bc: dd2834b5}}
    run: swi.u x3, [x3, -3]
    expect: {memory: {0x8bc: bf080000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcL is zero
    given: {a0: 0x517, memory: {0x508: 4bc38a1f}}
    run: swi.u zero, [a0, -15]
    expect: {memory: {0x508: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x19f165e1a24c4a64, memory: {0x34: 052d7984}}
    run: swi.u a0, [zero, 52]
    expect: {memory: {0x34: 644a4ca2}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xd87d041fe8fe928b, a0: 0xb778903ffec779ce, a1: 0xa4ec044a6da2b946, a2: 0x81486af6fbb029ab, a3: 0x3c19668d58422c10, a4: 0x16552efbe0c79ca1, a5: 0xe1dd2ea5ebffdbbb, a6: 0x11c09cfb0da00213, a7: 0x1f4872f69ac1a42a, ra: 0xafc952af52e45c63, s0: 0xcdb217368c4e6b84, s2: 0x71a, s3: 0x6f8, s4: 0x4df, s5: 0x8e5, s6: 0xfffffffffffffd71, s7: 0xd20, s8: 0x65a, x0: 0x75e, x1: 0xaf8, x2: 0x493, x3: 0x9e3, memory: {0x498: 8701011f, 0x4e0: cfbd8ec8, 0x520: 39d9fa5d, 0x570: 09b0d162, 0x654: 1729ca3b, 0x6f8: 9f2e14f6, 0x720: 61648fd4, 0x750: 3fe502da, 0x8e4: d306bcde, 0x9d4: d7210c28, 0xafc: e7e4062b}}
    run: |
      swi.u sp, [s2, 6]
      swi.u a0, [s3, 0]
      swi.u a1, [s4, 1]
      swi.u a2, [s5, -1]
      swi.u a3, [s6, 0x7ff]
      swi.u a4, [s7, -0x800]
      swi.u a5, [s8, -6]
      swi.u a6, [x0, -14]
      swi.u a7, [x1, 4]
      swi.u ra, [x2, 5]
      swi.u s0, [x3, -15]
    expect: {memory: {0x498: 635ce452, 0x4e0: 46b9a26d, 0x520: a19cc7e0, 0x570: 102c4258, 0x654: bbdbffeb, 0x6f8: ce79c7fe, 0x720: 8b92fee8, 0x750: 1302a00d, 0x8e4: ab29b0fb, 0x9d4: 846b4e8c, 0xafc: 2aa4c19a}}
  - name: turns 11 to 21
    given: {sp: 0x56e, a0: 0x736, a1: 0x97b, a2: 0x9d6, a3: 0xa1b, a4: 0x50b, a5: 0x6e8, a6: 0x7ba, a7: 0x7ee, ra: 0x7e3, s0: 0x51f, s1: 0x937fdf6e811f68fd, s2: 0x8832c12454b3b012, s3: 0xe6594cc87df3857c, s4: 0xd2841a71ab34c52c, s5: 0x4fb2a7bf9af4a5d0, s6: 0xace12a1b37c84f67, s7: 0x71e95505a6a4b56e, s8: 0xf39e17287ec55a67, x0: 0x3b65f3827d5fbb61, x1: 0x4a2aeef55300b0e7, x2: 0x842cc899f2119d3f, memory: {0x500: 57b958d2, 0x518: 07472368, 0x560: ebade89b, 0x6f0: 2d76fa30, 0x72c: 6b376733, 0x7b8: f35adc0d, 0x7e0: 057c0aa3, 0x7f8: cfc74e23, 0x978: 5fcaac2a, 0x9d8: 9d4d4e34, 0xa18: 6dbbe7d6}}
    run: |
      swi.u s1, [sp, -14]
      swi.u s2, [a0, -10]
      swi.u s3, [a1, -3]
      swi.u s4, [a2, 2]
      swi.u s5, [a3, -3]
      swi.u s6, [a4, -11]
      swi.u s7, [a5, 8]
      swi.u s8, [a6, -2]
      swi.u x0, [a7, 10]
      swi.u x1, [ra, -3]
      swi.u x2, [s0, -7]
    expect: {memory: {0x500: 674fc837, 0x518: 3f9d11f2, 0x560: fd681f81, 0x6f0: 6eb5a4a6, 0x72c: 12b0b354, 0x7b8: 675ac57e, 0x7e0: e7b00053, 0x7f8: 61bb5f7d, 0x978: 7c85f37d, 0x9d8: 2cc534ab, 0xa18: d0a5f49a}}
  - name: turns 22 to 26
    given: {sp: 0x3d0f499e4d1848ba, s1: 0x9cf, s2: 0x6bd, x3: 0x8dc2677709da8004, t: [0xa425946d4987fdd7, 0xa51a5781c468eb2e, 0xfd8c022663be0cd8], u: [28, 0x60b, 0x79a, 0xada], memory: {0x60c: 01340037, 0x6c4: e72e768b, 0x7a8: f146bb26, 0x9c4: ab20c7ec, 0xacc: 7de0fb21}}
    run: swi.u x3, [s1, -11]; swi.u sp, [s2, 7]; swi.u t#1, [u#2, 1]; swi.u t#2, [u#3, 14]; swi.u t#3, [u#4, -14]
    expect: {memory: {0x60c: d7fd8749, 0x6c4: ba48184d, 0x7a8: 2eeb68c4, 0x9c4: 0480da09, 0xacc: d80cbe63}}
  - name: turns 27 to 29
    given: {t: [0xa44, 0x5c6, 0x8f6, 0x4af34ff06904b6b2], u: [0x940b314af275e0c9, 0x639388028e0f4ec8], memory: {0x5b8: d521d404, 0x904: 077906f5, 0xa40: 6323f502}}
    run: swi.u t#4, [t#1, -4]; swi.u u#1, [t#2, -14]; swi.u u#2, [t#3, 14]
    expect: {memory: {0x5b8: c9e075f2, 0x904: c84e0f8e, 0xa40: b2b60469}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x680], u: [0x533, 29, 0x4edb7e5bc98aff45, 0xf409f953fa6d0fe5], memory: {0x534: f9392dd1, 0x688: 41026d50}}
    run: swi.u u#3, [t#4, 8]; swi.u u#4, [u#1, 1]
    expect: {memory: {0x534: e50f6dfa, 0x688: 45ff8ac9}}
