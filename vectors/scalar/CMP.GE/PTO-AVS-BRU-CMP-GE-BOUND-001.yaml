id: PTO-AVS-BRU-CMP-GE-BOUND-001
summary: "CMP.GE: limits, single bits, every code, missing entries"
instruction: CMP.GE
origin: avs fill, with the model's results
run: |
  cmp.ge sp, a0, ->a1
  cmp.ge a2, a3, ->a4
  cmp.ge a5, a0, ->a6
  cmp.ge a7, a3, ->ra
  cmp.ge s0, a0, ->s1
  cmp.ge s2, a3, ->s3
  cmp.ge s4, a0, ->s5
  cmp.ge s6, a3, ->s7
  cmp.ge s8, a0, ->x0
  cmp.ge x1, a3, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.ge sp, sp, ->a0
      cmp.ge sp, a1, ->a2
      cmp.ge sp, a3, ->a4
      cmp.ge sp, a5, ->a6
      cmp.ge sp, a7, ->ra
      cmp.ge a1, sp, ->s0
      cmp.ge a1, a1, ->s1
      cmp.ge a1, a3, ->s2
      cmp.ge a1, a5, ->s3
      cmp.ge a1, a7, ->s4
      cmp.ge a3, sp, ->s5
      cmp.ge a3, a1, ->s6
      cmp.ge a3, a3, ->s7
      cmp.ge a3, a5, ->s8
      cmp.ge a3, a7, ->x0
      cmp.ge a5, sp, ->x1
    expect: {a0: 1, a4: 1, ra: 1, s0: 1, s1: 1, s2: 1, s4: 1, s7: 1, x0: 1, x1: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.ge sp, a0, ->a1
      cmp.ge sp, a2, ->a3
      cmp.ge sp, sp, ->a4
      cmp.ge sp, a5, ->a6
      cmp.ge a5, a7, ->ra
      cmp.ge a5, a0, ->s0
      cmp.ge a5, a2, ->s1
      cmp.ge a5, sp, ->s2
      cmp.ge a5, a5, ->s3
    expect: {a1: 1, a3: 1, a4: 1, a6: 1, s3: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.ge sp, a0, ->a1
      cmp.ge a2, a0, ->a3
      cmp.ge a4, a4, ->a5
      cmp.ge a6, a7, ->ra
      cmp.ge s0, a0, ->s1
      cmp.ge a0, s0, ->s2
      cmp.ge s3, s3, ->s4
      cmp.ge s5, s3, ->s6
    expect: {a1: 1, a3: 1, a5: 1, s1: 1, s4: 1, s6: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x66b1ca5889e0c410, a0: 0x6a31849a1038e69b, a2: 0x95ce7b65efc71964, a4: 0x994e35a7761f3bef}
    run: cmp.ge sp, a0, ->a1; cmp.ge sp, a2, ->a3; cmp.ge a4, a0, ->a5; cmp.ge a4, a2, ->a6
    expect: {a3: 1, a6: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffffffffffffff, s2: 0x7ffffffffffffffe, s4: 0x8000000000000000}
    run: |
      cmp.ge sp, sp, ->a0
      cmp.ge a1, sp, ->a2
      cmp.ge a3, a3, ->a4
      cmp.ge sp, a3, ->a5
      cmp.ge a1, a1, ->a6
      cmp.ge a7, a1, ->ra
      cmp.ge s0, s0, ->s1
      cmp.ge s2, s0, ->s3
      cmp.ge s4, s4, ->s5
      cmp.ge s0, s4, ->s6
    expect: {a0: 1, a4: 1, a6: 1, s1: 1, s5: 1, s6: 1}
- rule: Any one bit is enough to decide
  expect: {}
  cases:
  - name: less only in bit 0 to 9
    given: {sp: 0x5555555555555554, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaaaa8, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555555551, a7: 0xaaaaaaaaaaaaaaa2, s0: 0x5555555555555545, s2: 0xaaaaaaaaaaaaaa8a, s4: 0x5555555555555515, s6: 0xaaaaaaaaaaaaaa2a, s8: 0x5555555555555455, x1: 0xaaaaaaaaaaaaa8aa}
  - name: less only in bit 10 to 19
    given: {sp: 0x5555555555555155, a0: 0x5555555555555555, a2: 0xaaaaaaaaaaaaa2aa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555554555, a7: 0xaaaaaaaaaaaa8aaa, s0: 0x5555555555551555, s2: 0xaaaaaaaaaaaa2aaa, s4: 0x5555555555545555, s6: 0xaaaaaaaaaaa8aaaa, s8: 0x5555555555515555, x1: 0xaaaaaaaaaaa2aaaa}
  - name: less only in bit 20 to 29
    given: {sp: 0x5555555555455555, a0: 0x5555555555555555, a2: 0xaaaaaaaaaa8aaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555555155555, a7: 0xaaaaaaaaaa2aaaaa, s0: 0x5555555554555555, s2: 0xaaaaaaaaa8aaaaaa, s4: 0x5555555551555555, s6: 0xaaaaaaaaa2aaaaaa, s8: 0x5555555545555555, x1: 0xaaaaaaaa8aaaaaaa}
  - name: less only in bit 30 to 39
    given: {sp: 0x5555555515555555, a0: 0x5555555555555555, a2: 0xaaaaaaaa2aaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555555455555555, a7: 0xaaaaaaa8aaaaaaaa, s0: 0x5555555155555555, s2: 0xaaaaaaa2aaaaaaaa, s4: 0x5555554555555555, s6: 0xaaaaaa8aaaaaaaaa, s8: 0x5555551555555555, x1: 0xaaaaaa2aaaaaaaaa}
  - name: less only in bit 40 to 49
    given: {sp: 0x5555545555555555, a0: 0x5555555555555555, a2: 0xaaaaa8aaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5555515555555555, a7: 0xaaaaa2aaaaaaaaaa, s0: 0x5555455555555555, s2: 0xaaaa8aaaaaaaaaaa, s4: 0x5555155555555555, s6: 0xaaaa2aaaaaaaaaaa, s8: 0x5554555555555555, x1: 0xaaa8aaaaaaaaaaaa}
  - name: less only in bit 50 to 59
    given: {sp: 0x5551555555555555, a0: 0x5555555555555555, a2: 0xaaa2aaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x5545555555555555, a7: 0xaa8aaaaaaaaaaaaa, s0: 0x5515555555555555, s2: 0xaa2aaaaaaaaaaaaa, s4: 0x5455555555555555, s6: 0xa8aaaaaaaaaaaaaa, s8: 0x5155555555555555, x1: 0xa2aaaaaaaaaaaaaa}
  - name: less only in bit 60 to 63
    given: {sp: 0x4555555555555555, a0: 0x5555555555555555, a2: 0x8aaaaaaaaaaaaaaa, a3: 0xaaaaaaaaaaaaaaaa, a5: 0x1555555555555555, a7: 0xd555555555555555}
    run: cmp.ge sp, a0, ->a1; cmp.ge a2, a3, ->a4; cmp.ge a5, a0, ->a6; cmp.ge a7, a0, ->ra
  - name: lower bits overruled by bit 1 to 10
    given: {sp: 0x5555555555555556, a0: 0x5555555555555555, a2: 0x5555555555555553, a4: 0x5555555555555558, a6: 0x555555555555554f, ra: 0x5555555555555560, s1: 0x555555555555553f, s3: 0x5555555555555580, s5: 0x55555555555554ff, s7: 0x5555555555555600, x0: 0x55555555555553ff}
    run: &run1 |
      cmp.ge sp, a0, ->a1
      cmp.ge a2, a0, ->a3
      cmp.ge a4, a0, ->a5
      cmp.ge a6, a0, ->a7
      cmp.ge ra, a0, ->s0
      cmp.ge s1, a0, ->s2
      cmp.ge s3, a0, ->s4
      cmp.ge s5, a0, ->s6
      cmp.ge s7, a0, ->s8
      cmp.ge x0, a0, ->x1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x5555555555555800, a0: 0x5555555555555555, a2: 0x5555555555554fff, a4: 0x5555555555556000, a6: 0x5555555555553fff, ra: 0x5555555555558000, s1: 0x555555555554ffff, s3: 0x5555555555560000, s5: 0x555555555553ffff, s7: 0x5555555555580000, x0: 0x55555555554fffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x5555555555600000, a0: 0x5555555555555555, a2: 0x55555555553fffff, a4: 0x5555555555800000, a6: 0x5555555554ffffff, ra: 0x5555555556000000, s1: 0x5555555553ffffff, s3: 0x5555555558000000, s5: 0x555555554fffffff, s7: 0x5555555560000000, x0: 0x555555553fffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 31 to 40
    given: {sp: 0x5555555580000000, a0: 0x5555555555555555, a2: 0x55555554ffffffff, a4: 0x5555555600000000, a6: 0x55555553ffffffff, ra: 0x5555555800000000, s1: 0x5555554fffffffff, s3: 0x5555556000000000, s5: 0x5555553fffffffff, s7: 0x5555558000000000, x0: 0x555554ffffffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 41 to 50
    given: {sp: 0x5555560000000000, a0: 0x5555555555555555, a2: 0x555553ffffffffff, a4: 0x5555580000000000, a6: 0x55554fffffffffff, ra: 0x5555600000000000, s1: 0x55553fffffffffff, s3: 0x5555800000000000, s5: 0x5554ffffffffffff, s7: 0x5556000000000000, x0: 0x5553ffffffffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 51 to 60
    given: {sp: 0x5558000000000000, a0: 0x5555555555555555, a2: 0x554fffffffffffff, a4: 0x5560000000000000, a6: 0x553fffffffffffff, ra: 0x5580000000000000, s1: 0x54ffffffffffffff, s3: 0x5600000000000000, s5: 0x53ffffffffffffff, s7: 0x5800000000000000, x0: 0x4fffffffffffffff}
    run: *run1
    expect: {a1: 1, a5: 1, s0: 1, s4: 1, s8: 1}
  - name: lower bits overruled by bit 61 to 63
    given: {sp: 0x6000000000000000, a0: 0x5555555555555555, a2: 0x3fffffffffffffff, a4: -1}
    run: cmp.ge sp, a0, ->a1; cmp.ge a2, a0, ->a3; cmp.ge a4, a0, ->a5
    expect: {a1: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a1: 0xaaaaaaaaaaaaaaaa}
    run: cmp.ge sp, sp, ->a0; cmp.ge a1, a1, ->a2
    expect: {a0: 1, a2: 1}
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turns 0 to 6
    given: {sp: 0xccc94447, a0: 0x4ee0aec1f5a5ed18, a1: 0x7cc5e8910d96f718, a2: 0x7606c093, a3: 0xcb36ecf8, a4: 0xbffcd6c584ba228f, a5: 0x19502a2f91d46a60, a7: 0xd0adc13cccc94447, ra: 0x4ee0aec1f5a5ed18, s0: 0x7cc5e8910d96f718, s1: 0xdee18a667606c093, s2: 0x5dfc63becb36ecf8, s3: 0xbffcd6c584ba228f, s4: 0x19502a2f91d46a60}
    run: |
      cmp.ge sp, a7.uw, ->s6
      cmp.ge a0, ra.alias3, ->s7
      cmp.ge a1, s0, ->s8
      cmp.ge a2, s1.sw, ->x0
      cmp.ge a3, s2.uw, ->x1
      cmp.ge a4, s3.alias3, ->x2
      cmp.ge a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0xfffffffff172f38b, a7: 0xd2d72b68, ra: 0x27dd29440ec48957, s0: 0xbccb50e0b734774c, s1: 0xffffffffabcfc009, s2: 0xbd75d4e9, s3: 0xd97b37d25dad709f, s5: 0x751fed79f172f38b, s6: 0xb37cdfbed2d72b68, s7: 0x27dd29440ec48958, s8: 0xbccb50e0b734774c, x0: 0xf7d23735abcfc009, x1: 0xd45f19dcbd75d4e9, x2: 0xd97b37d25dad709f}
    run: |
      cmp.ge a6, s5.sw, ->sp
      cmp.ge a7, s6.uw, ->a0
      cmp.ge ra, s7.alias3, ->a1
      cmp.ge s0, s8, ->a2
      cmp.ge s1, x0.sw, ->a3
      cmp.ge s2, x1.uw, ->a4
      cmp.ge s3, x2.alias3, ->a5
    expect: {sp: 1, a0: 1, a2: 1, a3: 1, a4: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0x488e58e92b5223a8, a0: 0x89e45e8d4f000973, a1: 0x877cf73d36ca46f4, a2: 0xd8e228aac475f298, a3: 0x1b75fc29397c5515, a4: 0x478f491f62fb67dd, s4: 0x1edaed5a1f80478c, s5: 0x2b5223a8, s6: 0x4f000973, s7: 0x877cf73d36ca46f4, s8: 0xd8e228aac475f297, x0: 0x397c5515, x1: 0x62fb67dd, x3: 0x1edaed5a1f80478c}
    run: |
      cmp.ge s4, x3, ->a6
      cmp.ge s5, sp.sw, ->a7
      cmp.ge s6, a0.uw, ->ra
      cmp.ge s7, a1.alias3, ->s0
      cmp.ge s8, a2, ->s1
      cmp.ge x0, a3.sw, ->s2
      cmp.ge x1, a4.uw, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xffffffff9c7d5b17, a5: 0x17fe3b1c00c17bc9, a6: 0x5034ee392deb91be, a7: 0xc0c66c779c7d5b17, x2: 0x17fe3b1c00c17bc8, x3: 0x5034ee392deb91be, t: [0x6e0b6324, 0xeb0ac1996e0b6324]}
    run: cmp.ge x2, a5.alias3, ->s4; cmp.ge x3, a6, ->s5; cmp.ge sp, a7.sw, ->s6; cmp.ge t#1, t#2.uw, ->s7
    expect: {s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0x7f1e11297b783403, 0x7f1e11297b783404]}
    run: cmp.ge t#2, t#3.alias3, ->s8
  - name: turns 26
    given: {t: [24, 25, 0x81256acb0899c6ca, 0x81256acb0899c6cb]}
    run: cmp.ge t#3, t#4, ->x0
  - name: turns 27
    given: {t: [24, 25, 26, 0xffffffffa6b71dbc], u: [0x37e5209aa6b71dbc]}
    run: cmp.ge t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0xbdccb210, 0x8521e95bbdccb210]}
    run: cmp.ge u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xd24d9df2da731e6c, 0xd24d9df2da731e6c]}
    run: cmp.ge u#2, u#3.alias3, ->x3
    expect: {x3: 1}
  - name: turns 30
    given: {u: [28, 29, 0x1bd839098e4544a1, 0x1bd839098e4544a2]}
    run: cmp.ge u#3, u#4, ->sp
  - name: turns 31
    given: {t: [0x6cb9c9f2245b7ba4], u: [28, 29, 30, 0x245b7ba4]}
    run: cmp.ge u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x78239a8567809dac, a1: 0x78239a8567809dac, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.ge t#1, u#2.alias3, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.ge t#2, a1.alias3, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.ge t#3, a1.alias3, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.ge t#4, a1.alias3, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.ge u#1, t#2.alias3, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.ge u#2, a1.alias3, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.ge u#3, a1.alias3, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.ge u#4, a1.alias3, ->a2
  - name: SrcR is t#1
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, u: [28, 29, 30, 31]}
    run: cmp.ge u#1, t#1.alias3, ->a2
  - name: SrcR is t#2
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, t: [24]}
    run: cmp.ge a0, t#2.alias3, ->a2
  - name: SrcR is t#3
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, t: [24, 25]}
    run: cmp.ge a0, t#3.alias3, ->a2
  - name: SrcR is t#4
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, t: [24, 25, 26]}
    run: cmp.ge a0, t#4.alias3, ->a2
  - name: SrcR is u#1
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, t: [24, 25, 26, 27]}
    run: cmp.ge t#1, u#1.alias3, ->a2
  - name: SrcR is u#2
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, u: [28]}
    run: cmp.ge a0, u#2.alias3, ->a2
  - name: SrcR is u#3
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, u: [28, 29]}
    run: cmp.ge a0, u#3.alias3, ->a2
  - name: SrcR is u#4
    given: {a0: 0xe4840484e944eced, a1: 0xe4840484e944ecee, u: [28, 29, 30]}
    run: cmp.ge a0, u#4.alias3, ->a2
