id: PTO-AVS-BRU-CMP-LT-BOUND-001
summary: "CMP.LT: limits, single bits, every code, missing entries"
instruction: CMP.LT
origin: avs fill, with the model's results
run: |
  cmp.lt sp, a0, ->a1
  cmp.lt a2, a3, ->a4
  cmp.lt a5, a0, ->a6
  cmp.lt a7, a3, ->ra
  cmp.lt s0, a0, ->s1
  cmp.lt s2, a3, ->s3
  cmp.lt s4, a0, ->s5
  cmp.lt s6, a3, ->s7
  cmp.lt s8, a0, ->x0
  cmp.lt x1, a3, ->x2
expect: {fault: IllegalInstruction}
cases:
- rule: All 64 bits count, and an immediate has the sign of its comparison
  cases:
  - name: the limits, 0 and 0 to the largest and 0
    given: {a1: 1, a3: -1, a5: 0x7fffffffffffffff, a7: 0x8000000000000000}
    run: |
      cmp.lt sp, sp, ->a0
      cmp.lt sp, a1, ->a2
      cmp.lt sp, a3, ->a4
      cmp.lt sp, a5, ->a6
      cmp.lt sp, a7, ->ra
      cmp.lt a1, sp, ->s0
      cmp.lt a1, a1, ->s1
      cmp.lt a1, a3, ->s2
      cmp.lt a1, a5, ->s3
      cmp.lt a1, a7, ->s4
      cmp.lt a3, sp, ->s5
      cmp.lt a3, a1, ->s6
      cmp.lt a3, a3, ->s7
      cmp.lt a3, a5, ->s8
      cmp.lt a3, a7, ->x0
      cmp.lt a5, sp, ->x1
    expect: {a2: 1, a6: 1, s3: 1, s5: 1, s6: 1, s8: 1}
  - name: the limits, the largest and 1 to the smallest and the smallest
    given: {sp: 0x7fffffffffffffff, a0: 1, a2: -1, a5: 0x8000000000000000}
    run: |
      cmp.lt sp, a0, ->a1
      cmp.lt sp, a2, ->a3
      cmp.lt sp, sp, ->a4
      cmp.lt sp, a5, ->a6
      cmp.lt a5, a7, ->ra
      cmp.lt a5, a0, ->s0
      cmp.lt a5, a2, ->s1
      cmp.lt a5, sp, ->s2
      cmp.lt a5, a5, ->s3
    expect: {ra: 1, s0: 1, s1: 1, s2: 1}
  - name: where the halves meet, a carry into bit 31 to 0 and the smallest doubleword
    given: {sp: 0x7fffffff, a0: 1, a2: 0xffffffff, a4: 0x80000000, a6: 0xffffffff80000000, a7: -1, s0: 0x100000000, s3: 0x8000000000000000}
    run: |
      cmp.lt sp, a0, ->a1
      cmp.lt a2, a0, ->a3
      cmp.lt a4, a4, ->a5
      cmp.lt a6, a7, ->ra
      cmp.lt s0, a0, ->s1
      cmp.lt a0, s0, ->s2
      cmp.lt s3, s3, ->s4
      cmp.lt s5, s3, ->s6
    expect: {ra: 1, s2: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0x77cc70a3ab9240a3, a0: 0x64f6ac2a31fa3fe2, a2: 0x9b0953d5ce05c01d, a4: 0x88338f5c546dbf5c}
    run: cmp.lt sp, a0, ->a1; cmp.lt sp, a2, ->a3; cmp.lt a4, a0, ->a5; cmp.lt a4, a2, ->a6
    expect: {a5: 1, a6: 1}
  - name: at the edge, equal to 0 to just below the smallest
    given: {a1: -1, a3: 1, a7: -2, s0: 0x7fffffffffffffff, s2: 0x7ffffffffffffffe, s4: 0x8000000000000000}
    run: |
      cmp.lt sp, sp, ->a0
      cmp.lt a1, sp, ->a2
      cmp.lt a3, a3, ->a4
      cmp.lt sp, a3, ->a5
      cmp.lt a1, a1, ->a6
      cmp.lt a7, a1, ->ra
      cmp.lt s0, s0, ->s1
      cmp.lt s2, s0, ->s3
      cmp.lt s4, s4, ->s5
      cmp.lt s0, s4, ->s6
    expect: {a2: 1, a5: 1, ra: 1, s3: 1}
- rule: Any one bit is enough to decide
  expect: {a1: 1, a4: 1, a6: 1, ra: 1, s1: 1, s3: 1, s5: 1, s7: 1, x0: 1, x2: 1}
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
    run: cmp.lt sp, a0, ->a1; cmp.lt a2, a3, ->a4; cmp.lt a5, a0, ->a6; cmp.lt a7, a0, ->ra
    expect: {a1: 1, a4: 1, a6: 1, ra: 1}
  - name: lower bits overruled by bit 1 to 10
    given: {sp: 0x5555555555555556, a0: 0x5555555555555555, a2: 0x5555555555555553, a4: 0x5555555555555558, a6: 0x555555555555554f, ra: 0x5555555555555560, s1: 0x555555555555553f, s3: 0x5555555555555580, s5: 0x55555555555554ff, s7: 0x5555555555555600, x0: 0x55555555555553ff}
    run: &run1 |
      cmp.lt sp, a0, ->a1
      cmp.lt a2, a0, ->a3
      cmp.lt a4, a0, ->a5
      cmp.lt a6, a0, ->a7
      cmp.lt ra, a0, ->s0
      cmp.lt s1, a0, ->s2
      cmp.lt s3, a0, ->s4
      cmp.lt s5, a0, ->s6
      cmp.lt s7, a0, ->s8
      cmp.lt x0, a0, ->x1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 11 to 20
    given: {sp: 0x5555555555555800, a0: 0x5555555555555555, a2: 0x5555555555554fff, a4: 0x5555555555556000, a6: 0x5555555555553fff, ra: 0x5555555555558000, s1: 0x555555555554ffff, s3: 0x5555555555560000, s5: 0x555555555553ffff, s7: 0x5555555555580000, x0: 0x55555555554fffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 21 to 30
    given: {sp: 0x5555555555600000, a0: 0x5555555555555555, a2: 0x55555555553fffff, a4: 0x5555555555800000, a6: 0x5555555554ffffff, ra: 0x5555555556000000, s1: 0x5555555553ffffff, s3: 0x5555555558000000, s5: 0x555555554fffffff, s7: 0x5555555560000000, x0: 0x555555553fffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 31 to 40
    given: {sp: 0x5555555580000000, a0: 0x5555555555555555, a2: 0x55555554ffffffff, a4: 0x5555555600000000, a6: 0x55555553ffffffff, ra: 0x5555555800000000, s1: 0x5555554fffffffff, s3: 0x5555556000000000, s5: 0x5555553fffffffff, s7: 0x5555558000000000, x0: 0x555554ffffffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 41 to 50
    given: {sp: 0x5555560000000000, a0: 0x5555555555555555, a2: 0x555553ffffffffff, a4: 0x5555580000000000, a6: 0x55554fffffffffff, ra: 0x5555600000000000, s1: 0x55553fffffffffff, s3: 0x5555800000000000, s5: 0x5554ffffffffffff, s7: 0x5556000000000000, x0: 0x5553ffffffffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 51 to 60
    given: {sp: 0x5558000000000000, a0: 0x5555555555555555, a2: 0x554fffffffffffff, a4: 0x5560000000000000, a6: 0x553fffffffffffff, ra: 0x5580000000000000, s1: 0x54ffffffffffffff, s3: 0x5600000000000000, s5: 0x53ffffffffffffff, s7: 0x5800000000000000, x0: 0x4fffffffffffffff}
    run: *run1
    expect: {a3: 1, a7: 1, s2: 1, s6: 1, x1: 1}
  - name: lower bits overruled by bit 61 to 63
    given: {sp: 0x6000000000000000, a0: 0x5555555555555555, a2: 0x3fffffffffffffff, a4: -1}
    run: cmp.lt sp, a0, ->a1; cmp.lt a2, a0, ->a3; cmp.lt a4, a0, ->a5
    expect: {a3: 1, a5: 1}
  - name: equal operands, one value to its complement
    given: {sp: 0x5555555555555555, a1: 0xaaaaaaaaaaaaaaaa}
    run: cmp.lt sp, sp, ->a0; cmp.lt a1, a1, ->a2
    expect: {}
- rule: Each code of each field means what it should
  expect: {}
  cases:
  - name: turns 0 to 6
    given: {sp: 0xdea77e3a, a0: 0xd399972ab5028767, a1: 0x70b24f0f2bacc39e, a2: 0xffffffffc35ebd1f, a3: 0xfada58e3, a4: 0xf5602be53d496206, a5: 0x73c37e7e5aad1b9e, a7: 0x887f4190dea77e3b, ra: 0xd399972ab5028768, s0: 0x70b24f0f2bacc39f, s1: 0x6e23321ec35ebd20, s2: 0xfa563f21fada58e4, s3: 0xf5602be53d496207, s4: 0x73c37e7e5aad1b9f}
    run: |
      cmp.lt sp, a7.uw, ->s6
      cmp.lt a0, ra.alias3, ->s7
      cmp.lt a1, s0, ->s8
      cmp.lt a2, s1.sw, ->x0
      cmp.lt a3, s2.uw, ->x1
      cmp.lt a4, s3.alias3, ->x2
      cmp.lt a5, s4, ->x3
    expect: {s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1}
  - name: turns 7 to 13
    given: {a6: 0x2e21f9c4, a7: 0x384b44bd, ra: 0x881d96caccb66689, s0: 0x89047a0fe302a451, s1: 0xffffffffbfd821cc, s2: 0x6599cb61, s3: 0x9c4d091898b8b910, s5: 0x7c8c1bdb2e21f9c5, s6: 0x6dea9344384b44bd, s7: 0x881d96caccb6668a, s8: 0x89047a0fe302a452, x0: 0x38815b4cbfd821cd, x1: 0xf9b6113e6599cb61, x2: 0x9c4d091898b8b911}
    run: |
      cmp.lt a6, s5.sw, ->sp
      cmp.lt a7, s6.uw, ->a0
      cmp.lt ra, s7.alias3, ->a1
      cmp.lt s0, s8, ->a2
      cmp.lt s1, x0.sw, ->a3
      cmp.lt s2, x1.uw, ->a4
      cmp.lt s3, x2.alias3, ->a5
    expect: {sp: 1, a1: 1, a2: 1, a3: 1, a5: 1}
  - name: turns 14 to 20
    given: {sp: 0x6844701b87db3d18, a0: 0xbfafe1981fabdf4b, a1: 0x34eb39f67493ed93, a2: 0xe82f8a3cee2f66b9, a3: 0x4d4ae127bde17847, a4: 0x796d9fbad3b55d03, s4: 0x160f536bb9653f06, s5: 0xffffffff87db3d17, s6: 0x1fabdf4a, s7: 0x34eb39f67493ed92, s8: 0xe82f8a3cee2f66b8, x0: 0xffffffffbde17846, x1: 0xd3b55d02, x3: 0x160f536bb9653f07}
    run: |
      cmp.lt s4, x3, ->a6
      cmp.lt s5, sp.sw, ->a7
      cmp.lt s6, a0.uw, ->ra
      cmp.lt s7, a1.alias3, ->s0
      cmp.lt s8, a2, ->s1
      cmp.lt x0, a3.sw, ->s2
      cmp.lt x1, a4.uw, ->s3
    expect: {a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1}
  - name: turns 21 to 24
    given: {sp: 0xffffffffa5042a5f, a5: 0x5b57a2626570ed9f, a6: 0x18ed8effadcf9ea, a7: 0xa9e2cd88a5042a60, x2: 0x5b57a2626570ed9e, x3: 0x18ed8effadcf9e9, t: [0xf3678d14, 0x7099c925f3678d15]}
    run: cmp.lt x2, a5.alias3, ->s4; cmp.lt x3, a6, ->s5; cmp.lt sp, a7.sw, ->s6; cmp.lt t#1, t#2.uw, ->s7
    expect: {s4: 1, s5: 1, s6: 1, s7: 1}
  - name: turns 25
    given: {t: [24, 0xebc2fd5dc07ee4cc, 0xebc2fd5dc07ee4cc]}
    run: cmp.lt t#2, t#3.alias3, ->s8
  - name: turns 26
    given: {t: [24, 25, 0xe4e07246bb476fef, 0xe4e07246bb476ff0]}
    run: cmp.lt t#3, t#4, ->x0
    expect: {x0: 1}
  - name: turns 27
    given: {t: [24, 25, 26, 0xffffffffefdb2ae2], u: [0xd37de149efdb2ae3]}
    run: cmp.lt t#4, u#1.sw, ->x1
    expect: {x1: 1}
  - name: turns 28
    given: {u: [0xe7c4d10d, 0xac931cb0e7c4d10e]}
    run: cmp.lt u#1, u#2.uw, ->x2
    expect: {x2: 1}
  - name: turns 29
    given: {u: [28, 0xddfbbacbef6c8368, 0xddfbbacbef6c8368]}
    run: cmp.lt u#2, u#3.alias3, ->x3
  - name: turns 30
    given: {u: [28, 29, 0xc5583aeb11442840, 0xc5583aeb11442841]}
    run: cmp.lt u#3, u#4, ->sp
    expect: {sp: 1}
  - name: turns 31
    given: {t: [0xb5c7857c54aeb6a1], u: [28, 29, 30, 0x54aeb6a0]}
    run: cmp.lt u#4, t#1.sw, ->a0
    expect: {a0: 1}
- rule: A queue entry that is not available faults before any effect
  breaks: queue-source-available
  given: {a0: 0x3d8ec8e0, a1: 0x669e69263d8ec8e1, a2: -91}
  cases:
  - name: SrcL is t#1
    given: {u: [28, 29, 30, 31]}
    run: cmp.lt t#1, u#2.uw, ->a2
  - name: SrcL is t#2
    given: {t: [24]}
    run: cmp.lt t#2, a1.uw, ->a2
  - name: SrcL is t#3
    given: {t: [24, 25]}
    run: cmp.lt t#3, a1.uw, ->a2
  - name: SrcL is t#4
    given: {t: [24, 25, 26]}
    run: cmp.lt t#4, a1.uw, ->a2
  - name: SrcL is u#1
    given: {t: [24, 25, 26, 27]}
    run: cmp.lt u#1, t#2.uw, ->a2
  - name: SrcL is u#2
    given: {u: [28]}
    run: cmp.lt u#2, a1.uw, ->a2
  - name: SrcL is u#3
    given: {u: [28, 29]}
    run: cmp.lt u#3, a1.uw, ->a2
  - name: SrcL is u#4
    given: {u: [28, 29, 30]}
    run: cmp.lt u#4, a1.uw, ->a2
  - name: SrcR is t#1
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, u: [28, 29, 30, 31]}
    run: cmp.lt u#1, t#1.uw, ->a2
  - name: SrcR is t#2
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, t: [24]}
    run: cmp.lt a0, t#2.uw, ->a2
  - name: SrcR is t#3
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, t: [24, 25]}
    run: cmp.lt a0, t#3.uw, ->a2
  - name: SrcR is t#4
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, t: [24, 25, 26]}
    run: cmp.lt a0, t#4.uw, ->a2
  - name: SrcR is u#1
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, t: [24, 25, 26, 27]}
    run: cmp.lt t#1, u#1.uw, ->a2
  - name: SrcR is u#2
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, u: [28]}
    run: cmp.lt a0, u#2.uw, ->a2
  - name: SrcR is u#3
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, u: [28, 29]}
    run: cmp.lt a0, u#3.uw, ->a2
  - name: SrcR is u#4
    given: {a0: 0x5e215e28, a1: 0x36367fd45e215e28, u: [28, 29, 30]}
    run: cmp.lt a0, u#4.uw, ->a2
