id: PTO-AVS-AGU-HL-SD-UPR-ALIAS-001
summary: "HL.SD.UPR: routing, aliasing, nowhere, every code"
instruction: HL.SD.UPR
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, -13, 0x420e755141a236b8], u: [28, 29, 30, 0x895], memory: {0x888: 21c89b4c5e57ac42}}
    run: hl.sd.upr t#4, [u#4, t#3], ->u
    expect: {u: [0x888, 28, 29, 30], memory: {0x888: b836a24151750e}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x59b], u: [28, -11, 30, 0x8134c129cb3a32ff], memory: {0x590: aba11757e7fb2651}}
    run: hl.sd.upr u#4, [t#4, u#2], ->t
    expect: {t: [0x590, 24, 25, 26], memory: {0x590: ff323acb29c13481}}
  - name: U to U
    given: {u: [0x7c38a76fd594b5d1, 0x6cf, 9], memory: {0x6d8: 0998eb9b55a4984f}}
    run: hl.sd.upr u#1, [u#2, u#3], ->u
    expect: {u: [0x6d8, 0x7c38a76fd594b5d1, 0x6cf, 9], memory: {0x6d8: d1b594d56fa7387c}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x649, a1: 15, x3: 0xa9c2a571d494b9b1, memory: {0x658: 69d8eb88a79913d6}}
    run: hl.sd.upr x3, [a0, a1], ->x3
    expect: {x3: 0x658, memory: {0x658: b1b994d471a5c2a9}}
  - name: RegDst is SrcL
    given: {a0: 0xb32918b2afd5f96f, a1: -11, x3: 0x543, memory: {0x538: c34ec1b0e5d2c2a7}}
    run: hl.sd.upr a0, [x3, a1], ->x3
    expect: {x3: 0x538, memory: {0x538: 6ff9d5afb21829b3}}
  - name: RegDst is SrcR
    given: {a0: 0x5127829a21999414, a1: 0xa87, x3: -7, memory: {0xa80: c1594c50bababb8c}}
    run: hl.sd.upr a0, [a1, x3], ->x3
    expect: {x3: 0xa80, memory: {0xa80: 149499219a822751}}
  - name: one register in every source
    given: {a0: -91, x3: 0x380, memory: {0x700: 29a2dfe68023d478}}
    run: hl.sd.upr x3, [x3, x3], ->a0
    expect: {a0: 0x700, memory: {0x700: 8003000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x453, a1: 5, memory: {0x458: 197314f0315ef43a}}
    run: hl.sd.upr zero, [a0, a1], ->a2
    expect: {a2: 0x458, memory: {0x458: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xddb0bfa6141b976e, a1: 88, memory: {0x58: f1a119fa7638bae3}}
    run: hl.sd.upr a0, [zero, a1], ->a2
    expect: {a2: 88, memory: {0x58: 6e971b14a6bfb0dd}}
  - name: SrcR is zero
    given: {a0: 0x625d796c687541cf, a1: 0xa80, memory: {0xa80: 9736e0b6620b6931}}
    run: hl.sd.upr a0, [a1, zero], ->a2
    expect: {a2: 0xa80, memory: {0xa80: cf4175686c795d62}}
  - name: RegDst is zero
    given: {a0: 0xb9ebb00ea83a25a5, a1: 0xadf, a2: 9, memory: {0xae8: b11e0c4827f75cdb}}
    run: hl.sd.upr a0, [a1, a2], ->zero
    expect: {memory: {0xae8: a5253aa80eb0ebb9}}
  - name: discard codes
    given: {a0: 0xb5bba1f6dae7e71c, a1: 0x5d6, a2: -14, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x5c8: 01d7a671b3d9fa19}}
    run: |
      hl.sd.upr a0, [a1, a2], ->discard24
      hl.sd.upr a0, [a1, a2], ->discard27
      hl.sd.upr a0, [a1, a2], ->discard28
      hl.sd.upr a0, [a1, a2], ->discard25
      hl.sd.upr a0, [a1, a2], ->discard29
      hl.sd.upr a0, [a1, a2], ->discard26
    expect: {memory: {0x5c8: 1ce7e7daf6a1bbb5}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x89c3486aebeef309, a0: 0x5582f56b1a531141, a1: 0xbeaa058d54cf2326, a2: 0x8136c38d98c2bbba, a3: 0xa416de243677dadd, a5: 0x915, a6: 0xffffffff0000070a, a7: 0x756, ra: 0x7ea, s0: 0x98f, s2: 5, s3: -2, s4: -14, s5: -10, s6: -9, memory: {0x708: 57d67ef1a406a985, 0x748: d5284450df665b05, 0x7e0: 8f109c851ea94605, 0x910: f91f72aa40222182, 0x998: 93bba2303424ecd3}}
    run: |
      hl.sd.upr sp, [a5, s2.neg], ->s8
      hl.sd.upr a0, [a6, s3.uw], ->x0
      hl.sd.upr a1, [a7, s4.sw], ->x1
      hl.sd.upr a2, [ra, s5], ->x2
      hl.sd.upr a3, [s0, s6.neg], ->x3
    expect: {s8: 0x910, x0: 0x708, x1: 0x748, x2: 0x7e0, x3: 0x998, memory: {0x708: 4111531a6bf58255, 0x748: 2623cf548d05aabe, 0x7e0: babbc2988dc33681, 0x910: 09f3eeeb6a48c389, 0x998: ddda773624de16a4}}
  - name: turns 5 to 9
    given: {a4: 0xb209231731dde3d9, a5: 0x8cd76247a87d5fb4, a6: 0x739e463cc37d1a87, a7: 0x44010d7d7f7607f4, ra: 0x5676ac497477fd27, s1: 0x656, s2: 0x704, s3: 0x771, s4: 0x83c, s5: 0xffffffff000004b4, s7: 2, s8: -4, x0: 7, x1: -12, x2: -12, memory: {0x4a8: 7f37326162daacd7, 0x658: d5016aac0a3ebdf1, 0x700: cd9115b5043c8bb4, 0x778: 5b46deca5abae44d, 0x848: f74e632600b684b1}}
    run: |
      hl.sd.upr a4, [s1, s7.uw], ->sp
      hl.sd.upr a5, [s2, s8.sw], ->a0
      hl.sd.upr a6, [s3, x0], ->a1
      hl.sd.upr a7, [s4, x1.neg], ->a2
      hl.sd.upr ra, [s5, x2.uw], ->a3
    expect: {sp: 0x658, a0: 0x700, a1: 0x778, a2: 0x848, a3: 0x4a8, memory: {0x4a8: 27fd777449ac7656, 0x658: d9e3dd31172309b2, 0x700: b45f7da84762d78c, 0x778: 871a7dc33c469e73, 0x848: f407767f7d0d0144}}
  - name: turns 10 to 14
    given: {sp: 11, a0: -14, a1: 3, a2: 9, s0: 0xbf1df9a36cf440e3, s1: 0x7af76dd0547f9781, s2: 0x2ed1011eeb38c0e4, s3: 0xe85475cc1c7c170b, s4: 0xf6f99c0419369c46, s6: 0x986, s7: 0x615, s8: 0x8d2, x0: 0x525, x1: 0x94f, x3: -14, memory: {0x528: 4fce52dee72a9016, 0x620: 572ce625d6bfbdb5, 0x8e0: 4b30d97ec884d6da, 0x958: 83d68bf84a5a9b6b, 0x978: 798730b959b414c3}}
    run: |
      hl.sd.upr s0, [s6, x3.sw], ->a4
      hl.sd.upr s1, [s7, sp], ->a5
      hl.sd.upr s2, [s8, a0.neg], ->a6
      hl.sd.upr s3, [x0, a1.uw], ->a7
      hl.sd.upr s4, [x1, a2.sw], ->ra
    expect: {a4: 0x978, a5: 0x620, a6: 0x8e0, a7: 0x528, ra: 0x958, memory: {0x528: 0b177c1ccc7554e8, 0x620: 81977f54d06df77a, 0x8e0: e4c038eb1e01d12e, 0x958: 469c3619049cf9f6, 0x978: e340f46ca3f91dbf}}
  - name: turns 15 to 19
    given: {sp: 0x72b, a0: 0xa1d, a1: 0x9c7, a3: -7, a4: 10, a5: 13, a6: 11, a7: 1, s5: 0x8982b1fbec5682c5, s6: 0xc164dcd9f637223c, s7: 0xabd313c24b4f5394, s8: 0x917c2bf262ae8117, x0: 0xd59a417507d54738, x2: 0x60f, x3: 0x61a, memory: {0x608: bb4d9cee23777129 afdd455ca926cd10, 0x738: 8bd001c5cfd8f86c, 0x9c8: e3fb07ce208de8f4, 0xa28: 8ffcae0e44f5cbbb}}
    run: hl.sd.upr s5, [x2, a3], ->s0; hl.sd.upr s6, [x3, a4.neg], ->s1; hl.sd.upr s7, [sp, a5.uw], ->s2; hl.sd.upr s8, [a0, a6.sw], ->s3; hl.sd.upr x0, [a1, a7], ->s4
    expect: {s0: 0x608, s1: 0x610, s2: 0x738, s3: 0xa28, s4: 0x9c8, memory: {0x608: c58256ecfbb18289 3c2237f6d9dc64c1, 0x738: 94534f4bc213d3ab, 0x9c8: 3847d50775419ad5, 0xa28: 1781ae62f22b7c91}}
  - name: turns 20 to 24
    given: {sp: 0x5ee6c0f3094cd33f, a2: 0x802, a3: 0x975, a4: 0x735, a5: 0x59d, ra: -6, s0: 11, s1: -5, s2: 11, x1: 0x36ed2f0233dc769d, x2: 0xda2f98842fb9cca9, x3: 0xc4418b0fb610f107, t: [0xebf77907ac5fed30], u: [28, -11, 0x8a5], memory: {0x5a8: 09dca30768bc1464, 0x730: 6d74b48b36eae378, 0x808: b33644f0ed460209, 0x8b0: 5dfa9e69c1357ffb, 0x980: f362d085c4a93a0e}}
    run: |
      hl.sd.upr x1, [a2, ra.neg], ->s5
      hl.sd.upr x2, [a3, s0.uw], ->s6
      hl.sd.upr x3, [a4, s1.sw], ->s7
      hl.sd.upr sp, [a5, s2], ->s8
      hl.sd.upr t#1, [u#3, u#2.neg], ->x0
    expect: {s5: 0x808, s6: 0x980, s7: 0x730, s8: 0x5a8, x0: 0x8b0, memory: {0x5a8: 3fd34c09f3c0e65e, 0x730: 07f110b60f8b41c4, 0x808: 9d76dc33022fed36, 0x8b0: 30ed5fac0779f7eb, 0x980: a9ccb92f84982fda}}
  - name: turns 25
    given: {t: [24, 0x35f1ae428eefa541], u: [28, 29, -13, 0xffffffff0000048d], memory: {0x480: 5dc86633c00a109a}}
    run: hl.sd.upr t#2, [u#4, u#3.uw], ->x1
    expect: {x1: 0x480, memory: {0x480: 41a5ef8e42aef135}}
  - name: turns 26
    given: {t: [0x7ec, 25, 0x8617d9627b4e555c], u: [28, 29, 30, 12], memory: {0x7f8: 0da19a1e763e3e31}}
    run: hl.sd.upr t#3, [t#1, u#4.sw], ->x2
    expect: {x2: 0x7f8, memory: {0x7f8: 5c554e7b62d91786}}
  - name: turns 27
    given: {t: [-7, 0x45f, 26, 0x3f13d1c4791364f1], memory: {0x458: 8902e7755300895a}}
    run: hl.sd.upr t#4, [t#2, t#1], ->x3
    expect: {x3: 0x458, memory: {0x458: f1641379c4d1133f}}
  - name: turns 28
    given: {t: [24, 4, 0x6ac], u: [0xa5b83598c32aa3d0], memory: {0x6a8: e7dc6f213bb6c168}}
    run: hl.sd.upr u#1, [t#3, t#2.neg], ->sp
    expect: {sp: 0x6a8, memory: {0x6a8: d0a32ac39835b8a5}}
  - name: turns 29
    given: {t: [24, 25, 15, 0x901], u: [28, 0x1f2b94f19bc0a063], memory: {0x910: 2dea869d3ca44078}}
    run: hl.sd.upr u#2, [t#4, t#3.uw], ->a0
    expect: {a0: 0x910, memory: {0x910: 63a0c09bf1942b1f}}
  - name: turns 30
    given: {t: [24, 25, 26, -10], u: [0x5da, 29, 0x8b7fec44434521e2], memory: {0x5d0: dbb5b198056a3383}}
    run: hl.sd.upr u#3, [u#1, t#4.sw], ->a1
    expect: {a1: 0x5d0, memory: {0x5d0: e221454344ec7f8b}}
  - name: turns 31
    given: {u: [15, 0x431, 30, 0x4939a0705986de92], memory: {0x440: 6bbb7ef94f5812e2}}
    run: hl.sd.upr u#4, [u#2, u#1], ->a2
    expect: {a2: 0x440, memory: {0x440: 92de865970a03949}}
