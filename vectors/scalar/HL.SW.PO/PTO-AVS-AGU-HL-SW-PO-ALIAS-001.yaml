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
  cases:
  - name: SrcD is zero
    given: {a0: 0x878, a1: 11, a2: -91, memory: {0x878: 698de1cb}}
    run: hl.sw.po zero, [a0, a1<<2], ->a2
    expect: {a2: 0x8a4, memory: {0x878: 00000000}}
  - name: SrcR is zero
    given: {a0: 0x85559d84ccdfdeaa, a1: 0x6a4, a2: -91, memory: {0x6a4: f7f1763a}}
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
  - name: turns 0 to 5
    given: {sp: 0xa2d663bd4df9b3ba, a0: 0x33d10f2cf0a63c76, a1: 0xda5a02ccb1cf62e8, a2: 0xda0b745c421f841c, a3: 0x21f5d5752ba9c5bd, a4: 0xad4, a5: 0x760, a6: 0x8e4, a7: 0x6a0, ra: 0x6bc, s0: 0x4cc, s1: -12, s2: -2, s3: 6, s4: -5, s5: 15, s6: 2, memory: {0x4cc: 8baf5b3c, 0x6a0: 3739acfb, 0x6bc: 1f3f0d98, 0x760: 69755536, 0x8e4: bffab91a, 0xad4: 17250132}}
    run: |
      hl.sw.po zero, [a4, s1.neg<<2], ->s7
      hl.sw.po sp, [a5, s2.uw<<2], ->s8
      hl.sw.po a0, [a6, s3.sw<<2], ->x0
      hl.sw.po a1, [a7, s4<<2], ->x1
      hl.sw.po a2, [ra, s5.neg<<2], ->x2
      hl.sw.po a3, [s0, s6.uw<<2], ->x3
    expect: {s7: 0xb04, s8: 0x400000758, x0: 0x8fc, x1: 0x68c, x2: 0x680, x3: 0x4d4, memory: {0x4cc: bdc5a92b, 0x6a0: e862cfb1, 0x6bc: 1c841f42, 0x760: bab3f94d, 0x8e4: 763ca6f0, 0xad4: 00000000}}
  - name: turns 6 to 11
    given: {a4: 0xa35222f5a023321e, a5: 0xce70e3580c2db42c, a6: 0x57bc9d8bb154ad5f, a7: 0xc47eb7115dac9612, ra: 0x50cf1b5a2444d71, s0: 0xa8b1dfa58c83a4bb, s1: 0x824, s2: 0x634, s3: 0x9e4, s4: 0x744, s5: 0x814, s6: 0x728, s7: -4, s8: -12, x0: -7, x1: 11, x2: 9, x3: -10, memory: {0x634: 1fc4527c, 0x728: 5176d717, 0x744: d964b734, 0x814: 39e34baa, 0x824: 35fa046b, 0x9e4: add262f2}}
    run: |
      hl.sw.po a4, [s1, s7.sw<<2], ->zero
      hl.sw.po a5, [s2, s8<<2], ->sp
      hl.sw.po a6, [s3, x0.neg<<2], ->a0
      hl.sw.po a7, [s4, x1.uw<<2], ->a1
      hl.sw.po ra, [s5, x2.sw<<2], ->a2
      hl.sw.po s0, [s6, x3<<2], ->a3
    expect: {sp: 0x604, a0: 0xa00, a1: 0x770, a2: 0x838, a3: 0x700, memory: {0x634: 2cb42d0c, 0x728: bba4838c, 0x744: 1296ac5d, 0x814: 714d44a2, 0x824: 1e3223a0, 0x9e4: 5fad54b1}}
  - name: turns 12 to 17
    given: {sp: -6, a0: -12, a1: -6, a2: 11, a3: -15, s1: 0x29929581b0d74ec2, s2: 0x34397dca3b3f1ca3, s3: 0xe9436b825ddc8b92, s4: 0xe098085afb09e1bc, s5: 0xc94506e95d892ae2, s6: 0x457ae5167b03eb83, s7: 0x5b4, s8: 0x468, x0: 0x63c, x1: 0x5c0, x2: 0x918, x3: 0xa10, memory: {0x468: cf03c7c8, 0x5b4: 19b3a03b, 0x5c0: 875c02c2, 0x63c: 718dc4b5, 0x918: c927e749, 0xa10: a5b31459}}
    run: |
      hl.sw.po s1, [s7, zero.neg<<2], ->a4
      hl.sw.po s2, [s8, sp.uw<<2], ->a5
      hl.sw.po s3, [x0, a0.sw<<2], ->a6
      hl.sw.po s4, [x1, a1<<2], ->a7
      hl.sw.po s5, [x2, a2.neg<<2], ->ra
      hl.sw.po s6, [x3, a3.uw<<2], ->s0
    expect: {a4: 0x5b4, a5: 0x400000450, a6: 0x60c, a7: 0x5a8, ra: 0x8ec, s0: 0x4000009d4, memory: {0x468: a31c3f3b, 0x5b4: c24ed7b0, 0x5c0: bce109fb, 0x63c: 928bdc5d, 0x918: e22a895d, 0xa10: 83eb037b}}
  - name: turns 19 to 23
    given: {sp: 0x9d8, a0: 0xab8, a1: 0x848, a2: 0x480, a3: 0x970, a5: 15, a6: 7, a7: 12, ra: -15, s0: 15, s8: 0x3cf21b3cfbf71f51, x0: 0x752a427d4112fa99, x1: 0xa8a0ca8b8cb66f5b, x2: 0xfd320437adafe62a, x3: 0x84a6c91381527fd6, memory: {0x480: 01b91aea, 0x848: 6599b1ef, 0x970: 87c88903, 0x9d8: 3f93078a, 0xab8: 594a4539}}
    run: |
      hl.sw.po s8, [sp, a5<<2], ->s2
      hl.sw.po x0, [a0, a6.neg<<2], ->s3
      hl.sw.po x1, [a1, a7.uw<<2], ->s4
      hl.sw.po x2, [a2, ra.sw<<2], ->s5
      hl.sw.po x3, [a3, s0<<2], ->s6
    expect: {s2: 0xa14, s3: 0xa9c, s4: 0x878, s5: 0x444, s6: 0x9ac, memory: {0x480: 2ae6afad, 0x848: 5b6fb68c, 0x970: d67f5281, 0x9d8: 511ff7fb, 0xab8: 99fa1241}}
  - name: turns 24
    given: {t: [0xc37767c4c8ca184], u: [28, -1, 0xa7c], memory: {0xa7c: 17dde63f}}
    run: hl.sw.po t#1, [u#3, u#2.neg<<2], ->s7
    expect: {s7: 0xa80, memory: {0xa7c: 84a18c4c}}
  - name: turns 25
    given: {t: [24, 0xd437d1076cf007f], u: [28, 29, 14, 0x75c], memory: {0x75c: 13a03e97}}
    run: hl.sw.po t#2, [u#4, u#3.uw<<2], ->s8
    expect: {s8: 0x794, memory: {0x75c: 7f00cf76}}
  - name: turns 26
    given: {t: [0x510, 25, 0xbd4a452b930e691c], u: [28, 29, 30, -5], memory: {0x510: dd0953a4}}
    run: hl.sw.po t#3, [t#1, u#4.sw<<2], ->x0
    expect: {x0: 0x4fc, memory: {0x510: 1c690e93}}
  - name: turns 27
    given: {t: [11, 0x7a8, 26, 0x8be17432385bb05a], memory: {0x7a8: f5a5f40c}}
    run: hl.sw.po t#4, [t#2, t#1<<2], ->x1
    expect: {x1: 0x7d4, memory: {0x7a8: 5ab05b38}}
  - name: turns 28
    given: {t: [24, 15, 0x504], u: [0x70bd6817c0245cbf], memory: {0x504: e927ab20}}
    run: hl.sw.po u#1, [t#3, t#2.neg<<2], ->x2
    expect: {x2: 0x4c8, memory: {0x504: bf5c24c0}}
  - name: turns 29
    given: {t: [24, 25, 15, 0x724], u: [28, 0x9a1c3d4a27d1ff9b], memory: {0x724: 5be1b4f0}}
    run: hl.sw.po u#2, [t#4, t#3.uw<<2], ->x3
    expect: {x3: 0x760, memory: {0x724: 9bffd127}}
  - name: turns 30
    given: {t: [24, 25, 26, -15], u: [0x7ec, 29, 0x4eeadaac2aa89333], memory: {0x7ec: 4f1955a3}}
    run: hl.sw.po u#3, [u#1, t#4.sw<<2], ->zero
    expect: {memory: {0x7ec: 3393a82a}}
  - name: turns 31
    given: {u: [-7, 0x594, 30, 0xc154011193cce4e0], memory: {0x594: 65b9d897}}
    run: hl.sw.po u#4, [u#2, u#1<<2], ->sp
    expect: {sp: 0x578, memory: {0x594: e0e4cc93}}
