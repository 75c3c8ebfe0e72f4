id: PTO-AVS-SCALAR-HL-DIVW-PAIR-001
summary: "HL.DIVW: quotients, totality, own queue"
instruction: HL.DIVW
origin: avs fill, with the model's results
run: hl.divw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  cases:
  - name: positive by positive
    given: {a0: 0xc6ffc08f42484546, a1: 0xffb05623000001f1, a2: -91, a3: -91}
    expect: {a2: 0x222432, a3: 52}
  - name: positive by negative
    given: {a0: 0xff2a118f529876bc, a1: 0x70d31563fffffef4, a2: -91, a3: -91}
    expect: {a2: 0xffffffffffb11a4e, a3: 100}
  - name: negative by positive
    given: {a0: 0x507bec33bcba05c9, a1: 0xbe4cbacf000001e3, a2: -91, a3: -91}
    expect: {a2: 0xffffffffffdc57ff, a3: -84}
  - name: negative by negative
    given: {a0: 0x18cbab19a314f49e, a1: 0x2383974dfffffed7, a2: -91, a3: -91}
    expect: {a2: 0x50174f, a3: -187}
  - name: "-7 by 2"
    given: {a0: 0x62332cbdfffffff9, a1: 0x854b4e9d00000002, a2: -91, a3: -91}
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 0xffb6ce9900000007, a1: 0x1c215d2bfffffffe, a2: -91, a3: -91}
    expect: {a2: -3, a3: 1}
  - name: "-3 by 7"
    given: {a0: 0x2cb16bf3fffffffd, a1: 0x99291c1500000007, a2: -91, a3: -91}
    expect: {a2: 0, a3: -3}
  - name: "-1 by -1"
    given: {a0: 0x652fc59fffffffff, a1: 0x228ed7e7ffffffff, a2: -91, a3: -91}
    expect: {a2: 1, a3: 0}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0x252c351ffff8533, a0: 0xea4838ef000001f3, a3: 0xcae8039700007acd, a6: 0x6a2329cffffffffe, a7: 0x55709eddffffffff, s1: 0x9729bb937fffffff, s2: 0xf1a90a9b00000002, s5: 0x4a981f6380000000, s6: 0xee5aece900000003, x0: 0x993cbd5101f2fe12}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a0, ->a4, a5
      hl.divw a6, a7, ->ra, s0
      hl.divw s1, s2, ->s3, s4
      hl.divw s5, s6, ->s7, s8
      hl.divw x0, a0, ->x1, x2
    expect: {a1: -63, a4: 63, ra: 2, s3: 0x3fffffff, s4: 1, s7: 0xffffffffd5555556, s8: -2, x1: 0xffff, x2: 5}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0xd27cf1f55e41c74f, a0: 0xfa6b68650055491d, a3: 0x8b409f690055491c}
    run: hl.divw sp, a0, ->a1, a2; hl.divw a3, a0, ->a4, a5
    expect: {a1: 0x11a, a2: 0x4f3d5d, a5: 0x55491c}
  - name: a quotient of length 1 to 5
    given: {sp: 0x7c649a4180000001, a0: 0xc07f6c114743fb33, a3: 0xdfbf97b369597c87, a4: 0x219806d1d7ccb935, a7: 0x6108803982fb3ecb, ra: 0x25378259e6ff0c8f, s2: 0x9729bb937fffffff, s3: 0x8d260d750e493c7b, s6: 0x41e3a075a8f1d084, s7: 0xf0b1d4e50434846b}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a4, ->a5, a6
      hl.divw a7, ra, ->s0, s1
      hl.divw s2, s3, ->s4, s5
      hl.divw s6, s7, ->s8, x0
    expect: {a1: -1, a2: 0xffffffffc743fb34, a5: -2, a6: 0x18f2eef1, s0: 5, s4: 8, s5: 0xdb61c27, s8: -20, x0: 0xfffffffffd0c28e0}
  - name: a quotient of length 6 to 10
    given: {sp: 0x81bb3d7f78a85f2a, a0: 0x2250de37fc7384bb, a3: 0x850cd8799badb98, a4: 0x5d7cf887fe84902b, a7: 0xf762f87d5bc3d574, ra: 0xba362a0b008e8c71, s2: 0x65c89fa3893ccde8, s3: 0xf5b5bac3007329e3, s6: 0xdb2da9d36f802838, s7: 0x38bf94ebffdbbafd}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a4, ->a5, a6
      hl.divw a7, ra, ->s0, s1
      hl.divw s2, s3, ->s4, s5
      hl.divw s6, s7, ->s8, x0
    expect: {a1: -34, a5: 68, a6: 0xfffffffffe84902c, s0: 0xa4, s1: 0x71dd10, s4: 0xfffffffffffffef8, s8: 0xfffffffffffffcee, x0: 0x244502}
  - name: a quotient of length 11 to 15
    given: {sp: 0x7471d4e587d66a2e, a0: 0x220a9f61ffe91d51, a3: 0xd10689cb7dbbdf1e, a4: 0xf0cb439b000d8923, a7: 0x469f1a938828df2d, ra: 0xf7c7d54d00074195, s2: 0xb3a6527f6c4173dd, s3: 0x4b1207a9fffcf059, s6: 0x591fc115b379cb21, s7: 0x45008701fffee71f}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a4, ->a5, a6
      hl.divw a7, ra, ->s0, s1
      hl.divw s2, s3, ->s4, s5
      hl.divw s6, s7, ->s8, x0
    expect: {a1: 0x540, a2: 0xfffffffffffc80ee, a5: 0x94a, s0: 0xffffffffffffef7d, s1: 0xfffffffffff8be6c, s4: 0xffffffffffffdca3, s5: 0xef32, s8: 0x45bf}
  - name: a quotient of length 16 to 20
    given: {sp: 0xdebc7c495075db42, a0: 0x8506bb7d00009095, a3: 0x3983cb638215ab5c, a4: 0xaa2f2e3500005a67, a7: 0x8c96b3b37bfb6745, ra: 0x4959a327ffffc2c7, s2: 0x79a6da358d309b35, s3: 0x480845bfffffeff9, s6: 0xd3f3ec5f5b7f3a88, s7: 0x94025e8b000008e3}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a4, ->a5, a6
      hl.divw a7, ra, ->s0, s1
      hl.divw s2, s3, ->s4, s5
      hl.divw s6, s7, ->s8, x0
    expect: {a1: 0x8e76, a2: 0x9094, a5: 0xfffffffffffe9b70, a6: 0xffffffffffffc14c, s0: 0xfffffffffffdf993, s4: 0x729d3, s5: 0xffffffffffffeffa, s8: 0xa4bc1, x0: 0x665}
  - name: a quotient of length 21 to 25
    given: {sp: 0x2f247573849649e7, a0: 0xd46054b50000078f, a3: 0xfe725f495a11f219, a4: 0x4738df39fffffdef, a7: 0x189cfabd8022ccd9, ra: 0x6e031daffffffe17, s2: 0xde73b0d37c0aef26, s3: 0xb4d49c31000000f3, s6: 0x604a677194eb5c61, s7: 0x9394029b0000005b}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a4, ->a5, a6
      hl.divw a7, ra, ->s0, s1
      hl.divw s2, s3, ->s4, s5
      hl.divw s6, s7, ->s8, x0
    expect: {a1: 0xffffffffffefac29, a5: 0xffffffffffd46987, a6: 0x210, s0: 0x42f066, s1: -81, s4: 0x82adc2, s8: 0xfffffffffed2c321, x0: -90}
  - name: a quotient of length 26 to 30
    given: {sp: 0xe63814a3707621d3, a0: 0x4d556203ffffffd1, a3: 0x146389e7817eee1f, a4: 0x30160151ffffffe1, a7: 0xa274eb597f476506, ra: 0xf48360b900000009, s2: 0x49fe8aa19cbd7443, s3: 0xffeb00cb00000005, s6: 0xdc7100d96722a99c, s7: 0x66302b11fffffffd}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a4, ->a5, a6
      hl.divw a7, ra, ->s0, s1
      hl.divw s2, s3, ->s4, s5
      hl.divw s6, s7, ->s8, x0
    expect: {a1: 0xfffffffffd9b71aa, a2: 9, a5: 0x414adff, s0: 0xe24608e, s1: 8, s4: 0xffffffffec25e40e, s5: -3, s8: 0xffffffffdd9f1ccc}
  - name: the limits, 0 and 0 to 1 and -1
    given: {sp: 0x95180d5900000000, a2: 0x8423ed4f00000001, a5: 0x55709eddffffffff, ra: 0x9729bb937fffffff, s2: 0x4a981f6380000000}
    run: |
      hl.divw sp, sp, ->a0, a1
      hl.divw sp, a2, ->a3, a4
      hl.divw sp, a5, ->a6, a7
      hl.divw sp, ra, ->s0, s1
      hl.divw sp, s2, ->s3, s4
      hl.divw a2, sp, ->s5, s6
      hl.divw a2, a2, ->s7, s8
      hl.divw a2, a5, ->x0, x1
    expect: {s6: 1, s7: 1, x0: -1}
  - name: the limits, 1 and the largest to the largest and 0
    given: {sp: 0x8423ed4f00000001, a0: 0x9729bb937fffffff, a3: 0x4a981f6380000000, a6: 0x55709eddffffffff, a7: 0x95180d5900000000}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw sp, a3, ->a4, a5
      hl.divw a6, a7, ->ra, s0
      hl.divw a6, sp, ->s1, s2
      hl.divw a6, a6, ->s3, s4
      hl.divw a6, a0, ->s5, s6
      hl.divw a6, a3, ->s7, s8
      hl.divw a0, a7, ->x0, x1
    expect: {a2: 1, a5: 1, s0: -1, s1: -1, s3: 1, s6: -1, s8: -1, x1: 0x7fffffff}
  - name: the limits, the largest and 1 to the smallest and the largest
    given: {sp: 0x9729bb937fffffff, a0: 0x8423ed4f00000001, a3: 0x55709eddffffffff, ra: 0x4a981f6380000000, s2: 0x95180d5900000000}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw sp, a3, ->a4, a5
      hl.divw sp, sp, ->a6, a7
      hl.divw sp, ra, ->s0, s1
      hl.divw ra, s2, ->s3, s4
      hl.divw ra, a0, ->s5, s6
      hl.divw ra, a3, ->s7, s8
      hl.divw ra, sp, ->x0, x1
    expect: {a1: 0x7fffffff, a4: 0xffffffff80000001, a6: 1, s1: 0x7fffffff, s4: 0xffffffff80000000, s5: 0xffffffff80000000, s7: 0xffffffff80000000, x0: -1, x1: -1}
  - name: the limits, the smallest and the smallest
    given: {sp: 0x4a981f6380000000}
    run: hl.divw sp, sp, ->a0, a1
    expect: {a0: 1}
  - name: mixed bits, positive and one value to negative and its complement
    given: {sp: 0xc432006b76b55a4a, a0: 0x819c2cf364831908, a3: 0x5fd255b79b7ce6f7, a6: 0x67c8e905894aa5b5}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw sp, a3, ->a4, a5
      hl.divw a6, a0, ->a7, ra
      hl.divw a6, a3, ->s0, s1
    expect: {a1: 1, a2: 0x12324142, a4: -1, a5: 0x12324141, a7: -1, ra: 0xffffffffedcdbebd, s0: 1, s1: 0xffffffffedcdbebe}
  - name: as programs hold words, a carry into bit 31 to the smallest doubleword twice
    given: {sp: 0x7fffffff, a0: 1, a3: 0xffffffff, a6: 0x80000000, s0: 0xffffffff80000000, s1: -1, s4: 0x100000000, x0: 0x8000000000000000}
    run: |
      hl.divw sp, a0, ->a1, a2
      hl.divw a3, a0, ->a4, a5
      hl.divw a6, a6, ->a7, ra
      hl.divw s0, s1, ->s2, s3
      hl.divw s4, a0, ->s5, s6
      hl.divw a0, s4, ->s7, s8
      hl.divw x0, x0, ->x1, x2
    expect: {a1: 0x7fffffff, a4: -1, a7: 1, s2: 0xffffffff80000000, s8: 1}
  - name: as programs hold words, 0 and the smallest doubleword
    given: {a0: 0x8000000000000000}
    run: hl.divw sp, a0, ->a1, a2
    expect: {}
- rule: "No division faults: by zero the quotient is 0, and one too large wraps"
  given: {a2: -91, a3: -91}
  cases:
  - name: 0 by 0
    given: {a0: 0xe63979e500000000, a1: 0xffd6236d00000000}
    expect: {a2: 0, a3: 0}
  - name: 7 by 0
    given: {a0: 0x9049723100000007, a1: 0xcbf0caf100000000}
    expect: {a2: 0, a3: 7}
  - name: "-1 by 0"
    given: {a0: 0x3f8d21e7ffffffff, a1: 0x975528d700000000}
    expect: {a2: 0, a3: -1}
  - name: the largest by 0
    given: {a0: 0x9cb1b4417fffffff, a1: 0xbf07866300000000}
    expect: {a2: 0, a3: 0x7fffffff}
  - name: the smallest by 0
    given: {a0: 0x2ed9369d80000000, a1: 0x8a3fdb3500000000}
    expect: {a2: 0, a3: 0xffffffff80000000}
  - name: the smallest by -1
    given: {a0: 0x7e545e3980000000, a1: 0x31726b2fffffffff}
    expect: {a2: 0xffffffff80000000, a3: 0}
- rule: A queue is read before it is pushed, and the next word sees the push
  cases:
  - name: all from t#1
    given: {t: [0x4079767e65845fb1]}
    run: hl.divw t#1, t#1, ->t, t; hl.divw t#1, t#1, ->t, t
    expect: {t: [0, 0, 0, 1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9e22454545519165]}
    run: hl.divw t#4, t#4, ->t, t
    expect: {t: [0, 1, 24, 25]}
  - name: all from u#1
    given: {u: [0x174196e69658b615]}
    run: hl.divw u#1, u#1, ->u, u; hl.divw u#1, u#1, ->u, u
    expect: {u: [0, 0, 0, 1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc0da1d59177288da]}
    run: hl.divw u#4, u#4, ->u, u
    expect: {u: [0, 1, 28, 29]}
