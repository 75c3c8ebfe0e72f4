id: PTO-AVS-SCALAR-HL-DIVW-PAIR-001
summary: "HL.DIVW: quotients, totality, own queue"
instruction: HL.DIVW
origin: avs fill, with the model's results
run: hl.divw a0, a1, ->a2, a3
cases:
- rule: The quotient is rounded toward zero, and the remainder is what that leaves
  run: hl.divw sp, a0, ->a1, a2; hl.divw a3, a4, ->a5, a6; hl.divw a7, ra, ->s0, s1; hl.divw s2, s3, ->s4, s5; hl.divw s6, s7, ->s8, x0
  cases:
  - name: positive by positive
    given: {a0: 0xc6ffc08f42484546, a1: 0xffb05623000001f1, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: 0x222432, a3: 52}
  - name: positive by negative
    given: {a0: 0xff2a118f529876bc, a1: 0x70d31563fffffef4, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: 0xffffffffffb11a4e, a3: 100}
  - name: negative by positive
    given: {a0: 0x507bec33bcba05c9, a1: 0xbe4cbacf000001e3, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: 0xffffffffffdc57ff, a3: -84}
  - name: negative by negative
    given: {a0: 0x18cbab19a314f49e, a1: 0x2383974dfffffed7, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: 0x50174f, a3: -187}
  - name: "-7 by 2"
    given: {a0: 0x62332cbdfffffff9, a1: 0x854b4e9d00000002, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: -3, a3: -1}
  - name: 7 by -2
    given: {a0: 0xffb6ce9900000007, a1: 0x1c215d2bfffffffe, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: -3, a3: 1}
  - name: "-3 by 7"
    given: {a0: 0x2cb16bf3fffffffd, a1: 0x99291c1500000007, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: 0, a3: -3}
  - name: "-1 by -1"
    given: {a0: 0x652fc59fffffffff, a1: 0x228ed7e7ffffffff, a2: -91, a3: -91}
    run: hl.divw a0, a1, ->a2, a3
    expect: {a2: 1, a3: 0}
  - name: special quotients, an exact quotient to a quotient of ones
    given: {sp: 0x252c351ffff8533, a0: 0xea4838ef000001f3, a3: 0xcae8039700007acd, a6: 0x6a2329cffffffffe, a7: 0x55709eddffffffff, s1: 0x9729bb937fffffff, s2: 0xf1a90a9b00000002, s5: 0x4a981f6380000000, s6: 0xee5aece900000003, x0: 0x993cbd5101f2fe12}
    run: hl.divw sp, a0, ->a1, a2; hl.divw a3, a0, ->a4, a5; hl.divw a6, a7, ->ra, s0; hl.divw s1, s2, ->s3, s4; hl.divw s5, s6, ->s7, s8; hl.divw x0, a0, ->x1, x2
    expect: {a1: -63, a4: 63, ra: 2, s3: 0x3fffffff, s4: 1, s7: 0xffffffffd5555556, s8: -2, x1: 0xffff, x2: 5}
  - name: special quotients, a wide divisor to one less than the divisor
    given: {sp: 0xd27cf1f55e41c74f, a0: 0xfa6b68650055491d, a3: 0x8b409f690055491c}
    run: hl.divw sp, a0, ->a1, a2; hl.divw a3, a0, ->a4, a5
    expect: {a1: 0x11a, a2: 0x4f3d5d, a5: 0x55491c}
  - name: a quotient of length 1 to 5
    given: {sp: 0x7c649a4180000001, a0: 0xc07f6c114743fb33, a3: 0xdfbf97b369597c87, a4: 0x219806d1d7ccb935, a7: 0x6108803982fb3ecb, ra: 0x25378259e6ff0c8f, s2: 0x9729bb937fffffff, s3: 0x8d260d750e493c7b, s6: 0x41e3a075a8f1d084, s7: 0xf0b1d4e50434846b}
    expect: {a1: -1, a2: 0xffffffffc743fb34, a5: -2, a6: 0x18f2eef1, s0: 5, s4: 8, s5: 0xdb61c27, s8: -20, x0: 0xfffffffffd0c28e0}
  - name: a quotient of length 6 to 10
    given: {sp: 0x81bb3d7f78a85f2a, a0: 0x2250de37fc7384bb, a3: 0x850cd8799badb98, a4: 0x5d7cf887fe84902b, a7: 0xf762f87d5bc3d574, ra: 0xba362a0b008e8c71, s2: 0x65c89fa3893ccde8, s3: 0xf5b5bac3007329e3, s6: 0xdb2da9d36f802838, s7: 0x38bf94ebffdbbafd}
    expect: {a1: -34, a5: 68, a6: 0xfffffffffe84902c, s0: 0xa4, s1: 0x71dd10, s4: 0xfffffffffffffef8, s8: 0xfffffffffffffcee, x0: 0x244502}
  - name: a quotient of length 11 to 15
    given: {sp: 0x7471d4e587d66a2e, a0: 0x220a9f61ffe91d51, a3: 0xd10689cb7dbbdf1e, a4: 0xf0cb439b000d8923, a7: 0x469f1a938828df2d, ra: 0xf7c7d54d00074195, s2: 0xb3a6527f6c4173dd, s3: 0x4b1207a9fffcf059, s6: 0x591fc115b379cb21, s7: 0x45008701fffee71f}
    expect: {a1: 0x540, a2: 0xfffffffffffc80ee, a5: 0x94a, s0: 0xffffffffffffef7d, s1: 0xfffffffffff8be6c, s4: 0xffffffffffffdca3, s5: 0xef32, s8: 0x45bf}
  - name: a quotient of length 16 to 20
    given: {sp: 0xdebc7c495075db42, a0: 0x8506bb7d00009095, a3: 0x3983cb638215ab5c, a4: 0xaa2f2e3500005a67, a7: 0x8c96b3b37bfb6745, ra: 0x4959a327ffffc2c7, s2: 0x79a6da358d309b35, s3: 0x480845bfffffeff9, s6: 0xd3f3ec5f5b7f3a88, s7: 0x94025e8b000008e3}
    expect: {a1: 0x8e76, a2: 0x9094, a5: 0xfffffffffffe9b70, a6: 0xffffffffffffc14c, s0: 0xfffffffffffdf993, s4: 0x729d3, s5: 0xffffffffffffeffa, s8: 0xa4bc1, x0: 0x665}
  - name: a quotient of length 21 to 25
    given: {sp: 0x2f247573849649e7, a0: 0xd46054b50000078f, a3: 0xfe725f495a11f219, a4: 0x4738df39fffffdef, a7: 0x189cfabd8022ccd9, ra: 0x6e031daffffffe17, s2: 0xde73b0d37c0aef26, s3: 0xb4d49c31000000f3, s6: 0x604a677194eb5c61, s7: 0x9394029b0000005b}
    expect: {a1: 0xffffffffffefac29, a5: 0xffffffffffd46987, a6: 0x210, s0: 0x42f066, s1: -81, s4: 0x82adc2, s8: 0xfffffffffed2c321, x0: -90}
  - name: a quotient of length 26 to 30
    given: {sp: 0xe63814a3707621d3, a0: 0x4d556203ffffffd1, a3: 0x146389e7817eee1f, a4: 0x30160151ffffffe1, a7: 0xa274eb597f476506, ra: 0xf48360b900000009, s2: 0x49fe8aa19cbd7443, s3: 0xffeb00cb00000005, s6: 0xdc7100d96722a99c, s7: 0x66302b11fffffffd}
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
    run: hl.divw sp, a0, ->a1, a2; hl.divw sp, a3, ->a4, a5; hl.divw a6, a0, ->a7, ra; hl.divw a6, a3, ->s0, s1
    expect: {a1: 1, a2: 0x12324142, a4: -1, a5: 0x12324141, a7: -1, ra: 0xffffffffedcdbebd, s0: 1, s1: 0xffffffffedcdbebe}
  - name: a power of two just above the one lost bit 0 to 4
    given: {sp: 0x3cc8a8ed80000001, a0: 0x8d13f94500000002, a3: 0xef77d2d80000002, a4: 0x9f53044500000004, a7: 0x44d1a69380000004, ra: 0x8cd6a6cb00000008, s2: 0x1f3e6d7180000008, s3: 0xe7e9cbd100000010, s6: 0x70db481780000010, s7: 0xf87002af00000020}
    expect: {a1: 0xffffffffc0000001, a2: -1, a5: 0xffffffffe0000001, a6: -2, s0: 0xfffffffff0000001, s1: -4, s4: 0xfffffffff8000001, s5: -8, s8: 0xfffffffffc000001, x0: -16}
  - name: a power of two just above the one lost bit 5 to 9
    given: {sp: 0x7ac5934d80000020, a0: 0xfebdf62b00000040, a3: 0x581b637980000040, a4: 0x9e0507b500000080, a7: 0x703c225b80000080, ra: 0xf772d4d300000100, s2: 0x15a868f80000100, s3: 0xcf5a026f00000200, s6: 0x19eedccd80000200, s7: 0x9da232d700000400}
    expect: {a1: 0xfffffffffe000001, a2: -32, a5: 0xffffffffff000001, a6: -64, s0: 0xffffffffff800001, s1: -128, s4: 0xffffffffffc00001, s5: 0xffffffffffffff00, s8: 0xffffffffffe00001, x0: 0xfffffffffffffe00}
  - name: a power of two just above the one lost bit 10 to 14
    given: {sp: 0x67b4804f80000400, a0: 0xf6918f0d00000800, a3: 0x63140c1980000800, a4: 0xcef641b700001000, a7: 0x5540995b80001000, ra: 0xf43557e100002000, s2: 0x482503f80002000, s3: 0x923eebfd00004000, s6: 0x851fa5380004000, s7: 0xd14b30df00008000}
    expect: {a1: 0xfffffffffff00001, a2: 0xfffffffffffffc00, a5: 0xfffffffffff80001, a6: 0xfffffffffffff800, s0: 0xfffffffffffc0001, s1: 0xfffffffffffff000, s4: 0xfffffffffffe0001, s5: 0xffffffffffffe000, s8: 0xffffffffffff0001, x0: 0xffffffffffffc000}
  - name: a power of two just above the one lost bit 15 to 19
    given: {sp: 0x5d8826b980008000, a0: 0xbd27eefd00010000, a3: 0x3b52992f80010000, a4: 0x94aab4dd00020000, a7: 0x3ea1cf7780020000, ra: 0xcc2ae33100040000, s2: 0x693589af80040000, s3: 0xee80b93700080000, s6: 0x73c8768780080000, s7: 0xf8b1b28500100000}
    expect: {a1: 0xffffffffffff8001, a2: 0xffffffffffff8000, a5: 0xffffffffffffc001, a6: 0xffffffffffff0000, s0: 0xffffffffffffe001, s1: 0xfffffffffffe0000, s4: 0xfffffffffffff001, s5: 0xfffffffffffc0000, s8: 0xfffffffffffff801, x0: 0xfffffffffff80000}
  - name: a power of two just above the one lost bit 20 to 24
    given: {sp: 0x683eab0d80100000, a0: 0xc6e3053100200000, a3: 0x447cc6cd80200000, a4: 0xc019300300400000, a7: 0x2d8e6dd980400000, ra: 0xad54f75f00800000, s2: 0x45a17b1980800000, s3: 0xb4f9f0fb01000000, s6: 0x7bb09cf381000000, s7: 0xba25a24d02000000}
    expect: {a1: 0xfffffffffffffc01, a2: 0xfffffffffff00000, a5: 0xfffffffffffffe01, a6: 0xffffffffffe00000, s0: -255, s1: 0xffffffffffc00000, s4: -127, s5: 0xffffffffff800000, s8: -63, x0: 0xffffffffff000000}
  - name: a power of two just above the one lost bit 25 to 29
    given: {sp: 0x7c80a8cb82000000, a0: 0xbfb3825b04000000, a3: 0x45fa6eb84000000, a4: 0xbcf4ac7308000000, a7: 0x63b79df588000000, ra: 0x9965a75110000000, s2: 0x41977b6190000000, s3: 0x9ac8cefb20000000, s6: 0x43564eb3a0000000, s7: 0x8f3a0a4940000000}
    expect: {a1: -31, a2: 0xfffffffffe000000, a5: -15, a6: 0xfffffffffc000000, s0: -7, s1: 0xfffffffff8000000, s4: -3, s5: 0xfffffffff0000000, s8: -1, x0: 0xffffffffe0000000}
  - name: a large power of two that loses only bit 0 to 28
    given: {sp: 0x3cc8a8ed80000001, a0: 0x8f3a0a4940000000, a3: 0x703c225b80000080, a6: 0x851fa5380004000, s0: 0x447cc6cd80200000, s3: 0x41977b6190000000}
    run: hl.divw sp, a0, ->a1, a2; hl.divw a3, a0, ->a4, a5; hl.divw a6, a0, ->a7, ra; hl.divw s0, a0, ->s1, s2; hl.divw s3, a0, ->s4, s5
    expect: {a1: -1, a2: 0xffffffffc0000001, a4: -1, a5: 0xffffffffc0000080, a7: -1, ra: 0xffffffffc0004000, s1: -1, s2: 0xffffffffc0200000, s4: -1, s5: 0xffffffffd0000000}
  - name: a power of two that loses nothing, of bit 0 to 15
    given: {sp: 0x3cc8a8ed80000001, a0: 0x80a8718b00000001, a3: 0x5d8826b980008000, a4: 0xd14b30df00008000}
    run: hl.divw sp, a0, ->a1, a2; hl.divw a3, a4, ->a5, a6
    expect: {a1: 0xffffffff80000001, a5: 0xffffffffffff0001}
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
    run: "(hl.divw t#1, t#1, ->t, t)*2"
    expect: {t: [0, 0, 0, 1]}
  - name: all from t#4
    given: {t: [24, 25, 26, 0x9e22454545519165]}
    run: hl.divw t#4, t#4, ->t, t
    expect: {t: [0, 1, 24, 25]}
  - name: all from u#1
    given: {u: [0x174196e69658b615]}
    run: "(hl.divw u#1, u#1, ->u, u)*2"
    expect: {u: [0, 0, 0, 1]}
  - name: all from u#4
    given: {u: [28, 29, 30, 0xc0da1d59177288da]}
    run: hl.divw u#4, u#4, ->u, u
    expect: {u: [0, 1, 28, 29]}
