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
  cases:
  - name: SrcD is zero
    given: {a0: 0x453, a1: 5, a2: -91, memory: {0x458: 197314f0315ef43a}}
    run: hl.sd.upr zero, [a0, a1], ->a2
    expect: {a2: 0x458, memory: {0x458: 0000000000000000}}
  - name: SrcL is zero
    given: {a0: 0xddb0bfa6141b976e, a1: 0x970, a2: -91, memory: {0x970: f1a119fa7638bae3}}
    run: hl.sd.upr a0, [zero, a1], ->a2
    expect: {a2: 0x970, memory: {0x970: 6e971b14a6bfb0dd}}
  - name: SrcR is zero
    given: {a0: 0x625d796c687541cf, a1: 0xa80, a2: -91, memory: {0xa80: 9736e0b6620b6931}}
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
  - name: turns 0 to 5
    given: {sp: 0x5582f56b1a531141, a0: 0xbeaa058d54cf2326, a1: 0x8136c38d98c2bbba, a2: 0xa416de243677dadd, a3: 0xb209231731dde3d9, a4: 0x915, a5: 0xffffffff0000070a, a6: 0x756, a7: 0x7ea, ra: 0x98f, s0: 0x656, s1: 5, s2: -2, s3: -14, s4: -10, s5: -9, s6: 2, memory: {0x658: d5016aac0a3ebdf1, 0x708: 57d67ef1a406a985, 0x748: d5284450df665b05, 0x7e0: 8f109c851ea94605, 0x910: f91f72aa40222182, 0x998: 93bba2303424ecd3}}
    run: |
      hl.sd.upr zero, [a4, s1.neg], ->s7
      hl.sd.upr sp, [a5, s2.uw], ->s8
      hl.sd.upr a0, [a6, s3.sw], ->x0
      hl.sd.upr a1, [a7, s4], ->x1
      hl.sd.upr a2, [ra, s5.neg], ->x2
      hl.sd.upr a3, [s0, s6.uw], ->x3
    expect: {s7: 0x910, s8: 0x708, x0: 0x748, x1: 0x7e0, x2: 0x998, x3: 0x658, memory: {0x658: d9e3dd31172309b2, 0x708: 4111531a6bf58255, 0x748: 2623cf548d05aabe, 0x7e0: babbc2988dc33681, 0x910: 0000000000000000, 0x998: ddda773624de16a4}}
  - name: turns 6 to 11
    given: {a4: 0x8cd76247a87d5fb4, a5: 0x739e463cc37d1a87, a6: 0x44010d7d7f7607f4, a7: 0x5676ac497477fd27, ra: 0xbf1df9a36cf440e3, s0: 0x7af76dd0547f9781, s1: 0x704, s2: 0x771, s3: 0x83c, s4: 0xffffffff000004b4, s5: 0x986, s6: 0x615, s7: -4, s8: 7, x0: -12, x1: -12, x2: -14, x3: 11, memory: {0x4a8: 7f37326162daacd7, 0x620: 572ce625d6bfbdb5, 0x700: cd9115b5043c8bb4, 0x778: 5b46deca5abae44d, 0x848: f74e632600b684b1, 0x978: 798730b959b414c3}}
    run: |
      hl.sd.upr a4, [s1, s7.sw], ->zero
      hl.sd.upr a5, [s2, s8], ->sp
      hl.sd.upr a6, [s3, x0.neg], ->a0
      hl.sd.upr a7, [s4, x1.uw], ->a1
      hl.sd.upr ra, [s5, x2.sw], ->a2
      hl.sd.upr s0, [s6, x3], ->a3
    expect: {sp: 0x778, a0: 0x848, a1: 0x4a8, a2: 0x978, a3: 0x620, memory: {0x4a8: 27fd777449ac7656, 0x620: 81977f54d06df77a, 0x700: b45f7da84762d78c, 0x778: 871a7dc33c469e73, 0x848: f407767f7d0d0144, 0x978: e340f46ca3f91dbf}}
  - name: turns 12 to 17
    given: {sp: 3, a0: 9, a1: -7, a2: 10, a3: 13, s1: 0x2ed1011eeb38c0e4, s2: 0xe85475cc1c7c170b, s3: 0xf6f99c0419369c46, s4: 0x8982b1fbec5682c5, s5: 0xc164dcd9f637223c, s6: 0xabd313c24b4f5394, s7: 0x8e0, s8: 0x525, x0: 0x94f, x1: 0x60f, x2: 0x61a, x3: 0x72b, memory: {0x528: 4fce52dee72a9016, 0x608: bb4d9cee23777129 afdd455ca926cd10, 0x738: 8bd001c5cfd8f86c, 0x8e0: 4b30d97ec884d6da, 0x958: 83d68bf84a5a9b6b}}
    run: |
      hl.sd.upr s1, [s7, zero.neg], ->a4
      hl.sd.upr s2, [s8, sp.uw], ->a5
      hl.sd.upr s3, [x0, a0.sw], ->a6
      hl.sd.upr s4, [x1, a1], ->a7
      hl.sd.upr s5, [x2, a2.neg], ->ra
      hl.sd.upr s6, [x3, a3.uw], ->s0
    expect: {a4: 0x8e0, a5: 0x528, a6: 0x958, a7: 0x608, ra: 0x610, s0: 0x738, memory: {0x528: 0b177c1ccc7554e8, 0x608: c58256ecfbb18289 3c2237f6d9dc64c1, 0x738: 94534f4bc213d3ab, 0x8e0: e4c038eb1e01d12e, 0x958: 469c3619049cf9f6}}
  - name: turns 18 to 23
    given: {sp: 0x4af, a0: 0x802, a1: 0x975, a2: 0x735, a3: 0x59d, a4: 0xa28, a5: 1, a6: -6, a7: 11, ra: -5, s0: 11, s7: 0xac547b8a61ad8672, s8: 0xd59a417507d54738, x0: 0x36ed2f0233dc769d, x1: 0xda2f98842fb9cca9, x2: 0xc4418b0fb610f107, x3: 0x5ee6c0f3094cd33f, memory: {0x4b0: e3fb07ce208de8f4, 0x5a8: 09dca30768bc1464, 0x730: 6d74b48b36eae378, 0x808: b33644f0ed460209, 0x980: f362d085c4a93a0e, 0xa28: 1781ae62f22b7c91}}
    run: |
      hl.sd.upr s7, [zero, a4.sw], ->s1
      hl.sd.upr s8, [sp, a5], ->s2
      hl.sd.upr x0, [a0, a6.neg], ->s3
      hl.sd.upr x1, [a1, a7.uw], ->s4
      hl.sd.upr x2, [a2, ra.sw], ->s5
      hl.sd.upr x3, [a3, s0], ->s6
    expect: {s1: 0xa28, s2: 0x4b0, s3: 0x808, s4: 0x980, s5: 0x730, s6: 0x5a8, memory: {0x4b0: 3847d50775419ad5, 0x5a8: 3fd34c09f3c0e65e, 0x730: 07f110b60f8b41c4, 0x808: 9d76dc33022fed36, 0x980: a9ccb92f84982fda, 0xa28: 7286ad618a7b54ac}}
  - name: turns 24
    given: {t: [0xebf77907ac5fed30], u: [28, -11, 0x8a5], memory: {0x8b0: 5dfa9e69c1357ffb}}
    run: hl.sd.upr t#1, [u#3, u#2.neg], ->s7
    expect: {s7: 0x8b0, memory: {0x8b0: 30ed5fac0779f7eb}}
  - name: turns 25
    given: {t: [24, 0x35f1ae428eefa541], u: [28, 29, -13, 0xffffffff0000048d], memory: {0x480: 5dc86633c00a109a}}
    run: hl.sd.upr t#2, [u#4, u#3.uw], ->s8
    expect: {s8: 0x480, memory: {0x480: 41a5ef8e42aef135}}
  - name: turns 26
    given: {t: [0x7ec, 25, 0x8617d9627b4e555c], u: [28, 29, 30, 12], memory: {0x7f8: 0da19a1e763e3e31}}
    run: hl.sd.upr t#3, [t#1, u#4.sw], ->x0
    expect: {x0: 0x7f8, memory: {0x7f8: 5c554e7b62d91786}}
  - name: turns 27
    given: {t: [-7, 0x45f, 26, 0x3f13d1c4791364f1], memory: {0x458: 8902e7755300895a}}
    run: hl.sd.upr t#4, [t#2, t#1], ->x1
    expect: {x1: 0x458, memory: {0x458: f1641379c4d1133f}}
  - name: turns 28
    given: {t: [24, 4, 0x6ac], u: [0xa5b83598c32aa3d0], memory: {0x6a8: e7dc6f213bb6c168}}
    run: hl.sd.upr u#1, [t#3, t#2.neg], ->x2
    expect: {x2: 0x6a8, memory: {0x6a8: d0a32ac39835b8a5}}
  - name: turns 29
    given: {t: [24, 25, 15, 0x901], u: [28, 0x1f2b94f19bc0a063], memory: {0x910: 2dea869d3ca44078}}
    run: hl.sd.upr u#2, [t#4, t#3.uw], ->x3
    expect: {x3: 0x910, memory: {0x910: 63a0c09bf1942b1f}}
  - name: turns 30
    given: {t: [24, 25, 26, -10], u: [0x5da, 29, 0x8b7fec44434521e2], memory: {0x5d0: dbb5b198056a3383}}
    run: hl.sd.upr u#3, [u#1, t#4.sw], ->zero
    expect: {memory: {0x5d0: e221454344ec7f8b}}
  - name: turns 31
    given: {u: [15, 0x431, 30, 0x4939a0705986de92], memory: {0x440: 6bbb7ef94f5812e2}}
    run: hl.sd.upr u#4, [u#2, u#1], ->sp
    expect: {sp: 0x440, memory: {0x440: 92de865970a03949}}
