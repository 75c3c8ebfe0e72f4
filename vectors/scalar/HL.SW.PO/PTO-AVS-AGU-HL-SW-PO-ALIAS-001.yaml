id: PTO-AVS-AGU-HL-SW-PO-ALIAS-001
summary: "HL.SW.PO: routing, aliasing, nowhere, every code"
instruction: HL.SW.PO
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [9, 25, 26, 0x4092ac6395315cbd], u: [28, 29, 30, 0x69c], memory: {0x69c: 333b6638}}
    run: hl.sw.po t#4, [u#4, t#1<<2], ->u
    expect: {u: [0x6c0, 28, 29, 30], memory: {0x69c: bd5c3195}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0x7cc], u: [28, 14, 30, 0x209b1e22c6990c95], memory: {0x7cc: fd16b0ee}}
    run: hl.sw.po u#4, [t#4, u#2<<2], ->t
    expect: {t: [0x804, 24, 25, 26], memory: {0x7cc: 950c99c6}}
  - name: U to U
    given: {u: [0x64be807fe7152d80, 0x50c, 10], memory: {0x50c: 1bea84f9}}
    run: hl.sw.po u#1, [u#2, u#3<<2], ->u
    expect: {u: [0x534, 0x64be807fe7152d80, 0x50c, 10], memory: {0x50c: 802d15e7}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: RegDst is SrcD
    given: {a0: 0x6b8, a1: 15, x3: 0x674cce43c50614c9, memory: {0x6b8: db112063}}
    run: hl.sw.po x3, [a0, a1<<2], ->x3
    expect: {x3: 0x6f4, memory: {0x6b8: c91406c5}}
  - name: RegDst is SrcL
    given: {a0: 0x611e26c1d3b40991, a1: -12, x3: 0xae8, memory: {0xae8: 49690948}}
    run: hl.sw.po a0, [x3, a1<<2], ->x3
    expect: {x3: 0xab8, memory: {0xae8: 9109b4d3}}
  - name: RegDst is SrcR
    given: {a0: 0x175ff6d954c582e8, a1: 0x6ac, x3: 13, memory: {0x6ac: 7fcec414}}
    run: hl.sw.po a0, [a1, x3<<2], ->x3
    expect: {x3: 0x6e0, memory: {0x6ac: e882c554}}
  - name: one register in every source
    given: {a0: -91, x3: 0x590, memory: {0x590: f799082f}}
    run: hl.sw.po x3, [x3, x3<<2], ->a0
    expect: {a0: 0x1bd0, memory: {0x590: 90050000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  given: {a2: -91}
  cases:
  - name: SrcD is zero
    given: {a0: 0x878, a1: 11, memory: {0x878: 698de1cb}}
    run: hl.sw.po zero, [a0, a1<<2], ->a2
    expect: {a2: 0x8a4, memory: {0x878: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x85559d84ccdfdeaa, a1: 0x6a4, memory: {0x6a4: f7f1763a}}
    run: hl.sw.po a0, [a1, zero<<2], ->a2
    expect: {a2: 0x6a4, memory: {0x6a4: aadedfcc}}
  - name: RegDst is zero
    given: {a0: 0x37757a242264a8f6, a1: 0x5b0, a2: 11, memory: {0x5b0: ab783992}}
    run: hl.sw.po a0, [a1, a2<<2], ->zero
    expect: {memory: {0x5b0: f6a86422}}
  - name: discard codes
    given: {a0: 0xfd6c403e0eabdfb4, a1: 0x664, a2: 10, t: [24, 25, 26, 27], u: [28, 29, 30, 31], memory: {0x664: 87a3594d}}
    run: |
      hl.sw.po a0, [a1, a2<<2], ->discard27
      hl.sw.po a0, [a1, a2<<2], ->discard28
      hl.sw.po a0, [a1, a2<<2], ->discard26
      hl.sw.po a0, [a1, a2<<2], ->discard25
      hl.sw.po a0, [a1, a2<<2], ->discard24
      hl.sw.po a0, [a1, a2<<2], ->discard29
    expect: {memory: {0x664: b4dfab0e}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x4bcab60b7e506735, a0: 0xa2d663bd4df9b3ba, a1: 0x33d10f2cf0a63c76, a2: 0xda5a02ccb1cf62e8, a3: 0xda0b745c421f841c, a5: 0xad4, a6: 0x760, a7: 0x8e4, ra: 0x6a0, s0: 0x6bc, s2: -12, s3: -2, s4: 6, s5: -5, s6: 15, memory: {0x6a0: 3739acfb, 0x6bc: 1f3f0d98, 0x760: 69755536, 0x8e4: bffab91a, 0xad4: 17250132}}
    run: |
      hl.sw.po sp, [a5, s2.neg<<2], ->s8
      hl.sw.po a0, [a6, s3.uw<<2], ->x0
      hl.sw.po a1, [a7, s4.sw<<2], ->x1
      hl.sw.po a2, [ra, s5<<2], ->x2
      hl.sw.po a3, [s0, s6.neg<<2], ->x3
    expect: {s8: 0xb04, x0: 0x400000758, x1: 0x8fc, x2: 0x68c, x3: 0x680, memory: {0x6a0: e862cfb1, 0x6bc: 1c841f42, 0x760: bab3f94d, 0x8e4: 763ca6f0, 0xad4: 3567507e}}
  - name: turns 5 to 9
    given: {a4: 0x21f5d5752ba9c5bd, a5: 0xa35222f5a023321e, a6: 0xce70e3580c2db42c, a7: 0x57bc9d8bb154ad5f, ra: 0xc47eb7115dac9612, s1: 0x4cc, s2: 0x824, s3: 0x634, s4: 0x9e4, s5: 0x744, s7: 2, s8: -4, x0: -12, x1: -7, x2: 11, memory: {0x4cc: 8baf5b3c, 0x634: 1fc4527c, 0x744: d964b734, 0x824: 35fa046b, 0x9e4: add262f2}}
    run: |
      hl.sw.po a4, [s1, s7.uw<<2], ->sp
      hl.sw.po a5, [s2, s8.sw<<2], ->a0
      hl.sw.po a6, [s3, x0<<2], ->a1
      hl.sw.po a7, [s4, x1.neg<<2], ->a2
      hl.sw.po ra, [s5, x2.uw<<2], ->a3
    expect: {sp: 0x4d4, a0: 0x814, a1: 0x604, a2: 0xa00, a3: 0x770, memory: {0x4cc: bdc5a92b, 0x634: 2cb42d0c, 0x744: 1296ac5d, 0x824: 1e3223a0, 0x9e4: 5fad54b1}}
  - name: turns 10 to 14
    given: {sp: -10, a0: -9, a1: -6, a2: -12, s0: 0x50cf1b5a2444d71, s1: 0xa8b1dfa58c83a4bb, s2: 0x29929581b0d74ec2, s3: 0x34397dca3b3f1ca3, s4: 0xe9436b825ddc8b92, s6: 0x814, s7: 0x728, s8: 0x5b4, x0: 0x468, x1: 0x63c, x3: 9, memory: {0x468: cf03c7c8, 0x5b4: 19b3a03b, 0x63c: 718dc4b5, 0x728: 5176d717, 0x814: 39e34baa}}
    run: |
      hl.sw.po s0, [s6, x3.sw<<2], ->a4
      hl.sw.po s1, [s7, sp<<2], ->a5
      hl.sw.po s2, [s8, a0.neg<<2], ->a6
      hl.sw.po s3, [x0, a1.uw<<2], ->a7
      hl.sw.po s4, [x1, a2.sw<<2], ->ra
    expect: {a4: 0x838, a5: 0x700, a6: 0x5d8, a7: 0x400000450, ra: 0x60c, memory: {0x468: a31c3f3b, 0x5b4: c24ed7b0, 0x63c: 928bdc5d, 0x728: bba4838c, 0x814: 714d44a2}}
  - name: turns 15 to 19
    given: {sp: 0xa10, a0: 0x5c8, a1: 0x624, a3: -6, a4: 11, a5: -15, a6: -13, a7: -13, s5: 0xe098085afb09e1bc, s6: 0xc94506e95d892ae2, s7: 0x457ae5167b03eb83, s8: 0xa58e1341b30c55bb, x0: 0x6a53fa9045f01cf1, x2: 0x5c0, x3: 0x918, memory: {0x5c0: 875c02c200000000 734ee9e7, 0x624: 99fa1241, 0x918: c927e749, 0xa10: a5b31459}}
    run: |
      hl.sw.po s5, [x2, a3<<2], ->s0
      hl.sw.po s6, [x3, a4.neg<<2], ->s1
      hl.sw.po s7, [sp, a5.uw<<2], ->s2
      hl.sw.po s8, [a0, a6.sw<<2], ->s3
      hl.sw.po x0, [a1, a7<<2], ->s4
    expect: {s0: 0x5a8, s1: 0x8ec, s2: 0x4000009d4, s3: 0x594, s4: 0x5f0, memory: {0x5c0: bce109fb00000000 bb550cb3, 0x624: f11cf045, 0x918: e22a895d, 0xa10: 83eb037b}}
  - name: turns 20 to 24
    given: {sp: 0xc37767c4c8ca184, a2: 0x608, a3: 0x8a4, a4: 0x608, a5: 0xa7c, ra: -9, s0: 1, s1: 15, s2: -1, x1: 0xad61f6e7edcca0fc, x2: 0xee17f9fb3d66fbda, x3: 0x84a6c91381527fd6, t: [0xd437d1076cf007f], u: [28, 14, 0x75c], memory: {0x608: 87c88903, 0x75c: 13a03e97, 0x8a4: 2be6afad, 0xa7c: 17dde63f}}
    run: |
      hl.sw.po x1, [a2, ra.neg<<2], ->s5
      hl.sw.po x2, [a3, s0.uw<<2], ->s6
      hl.sw.po x3, [a4, s1.sw<<2], ->s7
      hl.sw.po sp, [a5, s2<<2], ->s8
      hl.sw.po t#1, [u#3, u#2.neg<<2], ->x0
    expect: {s5: 0x62c, s6: 0x8a8, s7: 0x644, s8: 0xa78, x0: 0x724, memory: {0x608: d67f5281, 0x75c: 7f00cf76, 0x8a4: dafb663d, 0xa7c: 84a18c4c}}
  - name: turns 25
    given: {t: [24, 0xbd4a452b930e691c], u: [28, 29, -5, 0x510], memory: {0x510: dd0953a4}}
    run: hl.sw.po t#2, [u#4, u#3.uw<<2], ->x1
    expect: {x1: 0x4000004fc, memory: {0x510: 1c690e93}}
  - name: turns 26
    given: {t: [0x7a8, 25, 0x8be17432385bb05a], u: [28, 29, 30, 11], memory: {0x7a8: f5a5f40c}}
    run: hl.sw.po t#3, [t#1, u#4.sw<<2], ->x2
    expect: {x2: 0x7d4, memory: {0x7a8: 5ab05b38}}
  - name: turns 27
    given: {t: [15, 0x504, 26, 0x70bd6817c0245cbf], memory: {0x504: e927ab20}}
    run: hl.sw.po t#4, [t#2, t#1<<2], ->x3
    expect: {x3: 0x540, memory: {0x504: bf5c24c0}}
  - name: turns 28
    given: {t: [24, 15, 0x724], u: [0x9a1c3d4a27d1ff9b], memory: {0x724: 5be1b4f0}}
    run: hl.sw.po u#1, [t#3, t#2.neg<<2], ->sp
    expect: {sp: 0x6e8, memory: {0x724: 9bffd127}}
  - name: turns 29
    given: {t: [24, 25, -15, 0x7ec], u: [28, 0x4eeadaac2aa89333], memory: {0x7ec: 4f1955a3}}
    run: hl.sw.po u#2, [t#4, t#3.uw<<2], ->a0
    expect: {a0: 0x4000007b0, memory: {0x7ec: 3393a82a}}
  - name: turns 30
    given: {t: [24, 25, 26, -7], u: [0x594, 29, 0xc154011193cce4e0], memory: {0x594: 65b9d897}}
    run: hl.sw.po u#3, [u#1, t#4.sw<<2], ->a1
    expect: {a1: 0x578, memory: {0x594: e0e4cc93}}
  - name: turns 31
    given: {u: [5, 0x808, 30, 0x1ede1e8232cc81c7], memory: {0x808: 0f653fb6}}
    run: hl.sw.po u#4, [u#2, u#1<<2], ->a2
    expect: {a2: 0x81c, memory: {0x808: c781cc32}}
