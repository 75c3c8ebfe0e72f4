id: AVS-SCALAR-HL-SH-PO-0590-001
summary: HL.SH.PO in 0.59.0
instruction: HL.SH.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xe5fa6c735da792e8, a1: 0x994, a2: -1, a3: -91, memory: {0x994: dd87}}
    run: 0x16419049283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xa00eaa2c84abbbe4, a0: 0xeb6fdac34b943426, a1: 0xd5c01d1478585474, a2: 0xdf897d9f85c9451b, a3: 0xeace06ae44654878, a5: 0x812, a6: 0x7f0, a7: 0x630, ra: 0x766, s0: 0x8d8, s2: -15, s3: 14, s4: -4, s5: -2, s6: -6, memory: {0x630: 8bba, 0x766: cb17, 0x7f0: ed45, 0x812: 6ddd, 0x8d8: d1bd}}
    run: |
      hl.sh.po sp, [a5, s2<<1], ->s8
      hl.sh.po a0, [a6, s3.uw<<1], ->x0
      hl.sh.po a1, [a7, s4.sw<<1], ->x1
      hl.sh.po a2, [ra, s5<<1], ->x2
      hl.sh.po a3, [s0, s6<<1], ->x3
    expect: {s8: 0x7f4, x0: 0x80c, x1: 0x628, x2: 0x762, x3: 0x8cc, memory: {0x630: 7454, 0x766: 1b45, 0x7f0: 2634, 0x812: e4bb, 0x8d8: 7848}}
  - name: turns 5 to 9
    given: {a4: 0x40ca86f61d45037d, a5: 0x83ea34aa390b6a23, a6: 0xd8f6296c601e5854, a7: 0x5f1db77076ba2587, ra: 0x88dbc92f1301dba2, s1: 0xaaa, s2: 0x7dc, s3: 0x6a2, s4: 0x9fe, s5: 0xa08, s7: -10, s8: 1, x0: 14, x1: -11, x2: -7, memory: {0x6a2: 530f, 0x7dc: dd99, 0x9fe: d177, 0xa08: 7517, 0xaaa: b75d}}
    run: |
      hl.sh.po a4, [s1, s7.uw<<1], ->sp
      hl.sh.po a5, [s2, s8.sw<<1], ->a0
      hl.sh.po a6, [s3, x0<<1], ->a1
      hl.sh.po a7, [s4, x1<<1], ->a2
      hl.sh.po ra, [s5, x2.uw<<1], ->a3
    expect: {sp: 0x200000a96, a0: 0x7de, a1: 0x6be, a2: 0x9e8, a3: 0x2000009fa, memory: {0x6a2: 5458, 0x7dc: 236a, 0x9fe: 8725, 0xa08: a2db, 0xaaa: 7d03}}
  - name: turns 10 to 14
    given: {sp: 1, a0: 12, a1: 5, a2: -13, s0: 0x7c01590b5e979a1e, s1: 0x4a6bd37f02c1f440, s2: 0x469dba4306af369d, s3: 0xfbdff80efef5c385, s4: 0x8ae8dddde4a90d5e, s6: 0x80a, s7: 0xab4, s8: 0xaba, x0: 0x73c, x1: 0x8f8, x3: -5, memory: {0x73c: 6dd4, 0x80a: 230b, 0x8f8: c145, 0xab4: d978000000001df9}}
    run: |
      hl.sh.po s0, [s6, x3.sw<<1], ->a4
      hl.sh.po s1, [s7, sp<<1], ->a5
      hl.sh.po s2, [s8, a0<<1], ->a6
      hl.sh.po s3, [x0, a1.uw<<1], ->a7
      hl.sh.po s4, [x1, a2.sw<<1], ->ra
    expect: {a4: 0x800, a5: 0xab6, a6: 0xad2, a7: 0x746, ra: 0x8de, memory: {0x73c: 85c3, 0x80a: 1e9a, 0x8f8: 5e0d, 0xab4: 40f4000000009d36}}
  - name: turns 15 to 19
    given: {sp: 0x9c8, a0: 0x7b2, a1: 0xa28, a3: -12, a4: -6, a5: -13, a6: 4, a7: -2, s5: 0x77cb80e5de74d633, s6: 0xa7811876ee6f318b, s7: 0xf4e7fc4234a1ddef, s8: 0x9dbb004fd7ab1109, x0: 0x66c50c8c40c4de1, x2: 0x4a0, x3: 0x786, memory: {0x4a0: d50f, 0x786: 2590, 0x7b2: efcb, 0x9c8: bb68, 0xa28: 8192}}
    run: |
      hl.sh.po s5, [x2, a3<<1], ->s0
      hl.sh.po s6, [x3, a4<<1], ->s1
      hl.sh.po s7, [sp, a5.uw<<1], ->s2
      hl.sh.po s8, [a0, a6.sw<<1], ->s3
      hl.sh.po x0, [a1, a7<<1], ->s4
    expect: {s0: 0x488, s1: 0x77a, s2: 0x2000009ae, s3: 0x7ba, s4: 0xa24, memory: {0x4a0: 33d6, 0x786: 8b31, 0x7b2: 0911, 0x9c8: efdd, 0xa28: e14d}}
  - name: turns 20 to 24
    given: {sp: 0x4679277aea87803c, a2: 0x8ca, a3: 0x954, a4: 0x5ac, a5: 0x9ba, ra: -14, s0: 12, s1: -1, s2: -5, x1: 0x55ae7b3266ed6751, x2: 0xb5039f707e26dde2, x3: 0x5cd333e76422e968, t: [0xa927197c1490385c], u: [28, -9, 0x8f0], memory: {0x5ac: 6be5, 0x8ca: 4f8e, 0x8f0: c3bc, 0x954: cbeb, 0x9ba: 05cb}}
    run: |
      hl.sh.po x1, [a2, ra<<1], ->s5
      hl.sh.po x2, [a3, s0.uw<<1], ->s6
      hl.sh.po x3, [a4, s1.sw<<1], ->s7
      hl.sh.po sp, [a5, s2<<1], ->s8
      hl.sh.po t#1, [u#3, u#2<<1], ->x0
    expect: {s5: 0x8ae, s6: 0x96c, s7: 0x5aa, s8: 0x9b0, x0: 0x8de, memory: {0x5ac: 68e9, 0x8ca: 5167, 0x8f0: 5c38, 0x954: e2dd, 0x9ba: 3c80}}
  - name: turns 25
    given: {t: [24, 0x3b428083d14b3d43], u: [28, 29, -15, 0x99c], memory: {0x99c: 012f}}
    run: hl.sh.po t#2, [u#4, u#3.uw<<1], ->x1
    expect: {x1: 0x20000097e, memory: {0x99c: 433d}}
  - name: turns 26
    given: {t: [0x65a, 25, 0x960eeef3c17cb53a], u: [28, 29, 30, -8], memory: {0x65a: 4380}}
    run: hl.sh.po t#3, [t#1, u#4.sw<<1], ->x2
    expect: {x2: 0x64a, memory: {0x65a: 3ab5}}
  - name: turns 27
    given: {t: [-4, 0x628, 26, 0xc602b41d7da85a42], memory: {0x628: 85fb}}
    run: hl.sh.po t#4, [t#2, t#1<<1], ->x3
    expect: {x3: 0x620, memory: {0x628: 425a}}
  - name: turns 28
    given: {t: [24, -11, 0x97c], u: [0x6623c394cbab479d], memory: {0x97c: 4963}}
    run: hl.sh.po u#1, [t#3, t#2<<1], ->sp
    expect: {sp: 0x966, memory: {0x97c: 9d47}}
  - name: turns 29
    given: {t: [24, 25, -7, 0x804], u: [28, 0x6ad0f1eb9bd45bcc], memory: {0x804: 1552}}
    run: hl.sh.po u#2, [t#4, t#3.uw<<1], ->a0
    expect: {a0: 0x2000007f6, memory: {0x804: cc5b}}
  - name: turns 30
    given: {t: [24, 25, 26, 13], u: [0x802, 29, 0x5e1525238c89d4f4], memory: {0x802: 73ef}}
    run: hl.sh.po u#3, [u#1, t#4.sw<<1], ->a1
    expect: {a1: 0x81c, memory: {0x802: f4d4}}
  - name: turns 31
    given: {u: [-4, 0x6a4, 30, 0x4792d2ec86743c51], memory: {0x6a4: a977}}
    run: hl.sh.po u#4, [u#2, u#1<<1], ->a2
    expect: {a2: 0x69c, memory: {0x6a4: 513c}}
