id: AVS-SCALAR-OR-RULES-001
summary: "OR: bystanders, every code, threefold aliasing"
instruction: OR
origin: avs fill, with the model's results
run: or a0, a1<<12, ->a2
expect: {a2: 0x7f6ef87fb7faeee7}
cases:
- rule: What the instruction does not name stays as it is
  given: {a0: 0x7f64787cb4d86ee7, a1: 0x1dd056e804f27e2a, a2: -91}
  cases:
  - name: among other values
    given: {sp: -1, a3: -5, a4: -6, a5: -7, a6: -8, a7: -9, ra: -10, s0: -11, s1: -12, s2: -13, s3: -14, s4: -15, s5: -16, s6: -17, s7: -18, s8: -19, x0: -20, x1: -21, x2: -22, x3: -23, t: [24, 25, 26, 27], u: [28, 29, 30, 31], ring: 2, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x3f0: a55a}}
  - name: among the pointers and a reservation
    given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x67943aa4aec1c39b, GLOBAL_PTR: 0x3e646045799c2d22}}
  - name: among the trap registers
    given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPARG0_ACR0: 0xbb04d50bb82b75f6, ETEMP_ACR0: 0x2c66b65b623c6be8, EBARG_TPC_ACR0: 0}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 6
    given: {sp: 0xcfe56f083fc662de, a0: 0x1f372fd17f6cd430, a1: 0x62baec9ad004b227, a2: 0xc1c1d35e13b28500, a3: 0xf1a7c4d6c61bdc02, a4: 0x1a3050a774da2ec7, a5: 0x36dfe50a9f428740, a7: 0xb2f11430ffadbd75, ra: 0xefb7ca4161934ea1, s0: 0xd1be77e81e1c81fb, s1: 0x133dc0e360e7ba51, s2: 0xaa8cf8394d85b1b8, s3: 0xef75149fa867e2bd, s4: 0x9cfd515e41e9c712}
    run: or sp, a7.not<<3, ->s6; or a0, ra<<10, ->s7; or a1, s0.sw<<17, ->s8; or a2, s1.uw<<24, ->x0; or a3, s2.not<<31, ->x1; or a4, s3<<6, ->x2; or a5, s4.sw<<13, ->x3
    expect: {s6: 0xeff77f783fd676de, s7: 0xdf3f2fd77f7ed430, s8: 0x62bafcbbd3f6b227, x0: 0xc1e1f7fe53b28500, x1: 0xf9bfe7f7c61bdc02, x2: 0xdf7577ef7dfaafc7, x3: 0x36dfed3fbfe2c740}
  - name: turns 7 to 13
    given: {a6: 0xb45434e1a595adbb, a7: 0x3a5cd0e67ace05b2, ra: 0xb2a6a3928e9593d1, s0: 0x1cb17178b38f53a5, s1: 0x693de8345d9a7ecb, s2: 0x44f6801442f41fc4, s3: 0xbe0b39a94bbcf82a, s5: 0x532615be52ad053c, s6: 0xd94b81aed4c6eec9, s7: 0x9f9ca187a899d67b, s8: 0x7a65af10615cb5db, x0: 0xc0619759889edfb4, x1: 0x1e496afa9140aa9b, x2: 0x8ffd3e7e5e678470}
    run: or a6, s5.uw<<20, ->sp; or a7, s6.not<<27, ->a0; or ra, s7<<2, ->a1; or s0, s8.sw<<9, ->a2; or s1, x0.uw<<16, ->a3; or s2, x1.not<<23, ->a4; or s3, x2<<30, ->a5
    expect: {sp: 0xb4553ef1f7d5adbb, a0: 0xbb5dd8efface05b2, a1: 0xfef6a79eaef7dbfd, a2: 0x1cb171fabbeff7a5, a3: 0x693de8bedfbe7ecb, a4: 0xc6f7dfbef2f41fc4, a5: 0xbf9bf9bd4bbcf82a}
  - name: turns 14 to 20
    given: {sp: 0x32cbf45f1d6e5b0d, a0: 0x56e0302bd163246b, a1: 0xb236c79ba41fe274, a2: 0x49355b9e54991411, a3: 0x5406676b98c6caa, a4: 0xc9b6b63d690c93ec, s4: 0xfe85a0f777135bbb, s5: 0xbd047aec31505c44, s6: 0x25be28a898a7d557, s7: 0x5f08b88edf365f98, s8: 0x94dd33d12733b39c, x0: 0x4d76b11dd64c1469, x1: 0x463e955bc6bb2a38, x3: 0x142180d7fe37c5a1}
    run: |
      or s4, x3.sw<<5, ->a6
      or s5, sp.uw<<12, ->a7
      or s6, a0.not<<19, ->ra
      or s7, a1<<26, ->s0
      or s8, a2.sw<<1, ->s1
      or x0, a3.uw<<8, ->s2
      or x1, a4.not<<15, ->s3
    expect: {a6: 0xfffffffff7fbffbb, a7: 0xbd047bfef5f0dc44, ra: 0x7fbf7ceedca7d557, s0: 0x7f98ff8fdf365f98, s1: 0x94dd33d1af33bbbe, s2: 0x4d76b1bdde6cbe69, s3: 0xe6ffdf7bf6bbaa38}
  - name: turns 21 to 24
    given: {sp: 0x22b7d9f05ff3e457, a5: 0xd50275744d72ac02, a6: 0xae469c0e04f199cb, a7: 0xf3f7638667bdc87a, x2: 0x82e71b75bc5d1058, x3: 0xf4cff33ffeaac73c, t: [0x372dfb18372f6300, 0x277528b5f1009297]}
    run: or x2, a5<<22, ->s4; or x3, a6.sw<<29, ->s5; or sp, a7.uw<<4, ->s6; or t#1, t#2.not<<11, ->s7
    expect: {s4: 0xdff75fffbcdd1058, s5: 0xf4dff33ffeaac73c, s6: 0x22b7d9f67fffe7f7, s7: 0x77bffb7fff6f6300}
  - name: turns 25
    given: {t: [24, 0xeef5baf4c58236cc, 0x7b6d35e110bf82a5]}
    run: or t#2, t#3<<18, ->s8
    expect: {s8: 0xfff5fafecf9636cc}
  - name: turns 26
    given: {t: [24, 25, 0x9783d7121876adcc, 0xb860afa455977f49]}
    run: or t#3, t#4.sw<<25, ->x0
    expect: {x0: 0x97abfffe9a76adcc}
  - name: turns 27
    given: {t: [24, 25, 26, 0x5f4e12b1b70dbd5f], u: [0x5899a453f355177f]}
    run: or t#4, u#1.uw, ->x1
    expect: {x1: 0x5f4e12b1f75dbf7f}
  - name: turns 28
    given: {u: [0xfceebdfff9006146, 0xb70e8ebcc442b4a2]}
    run: or u#1, u#2.not<<7, ->x2
    expect: {x2: 0xfcfebdffffa5efc6}
  - name: turns 29
    given: {u: [28, 0xc783bb79e865bf34, 0x5d60cc6408294284]}
    run: or u#2, u#3<<14, ->x3
    expect: {x3: 0xf79bbb7bf8e5bf34}
  - name: turns 30
    given: {u: [28, 29, 0xe9e3616da68eb414, 0xdbd53238cb038524]}
    run: or u#3, u#4.sw<<21, ->sp
    expect: {sp: 0xfffb617da68eb414}
  - name: turns 31
    given: {t: [0x92e3a7757dc9a60d], u: [28, 29, 30, 0x8aac08efb15bf8ef]}
    run: or u#4, t#1.uw<<28, ->a0
    expect: {a0: 0x8ffc9aeff15bf8ef}
- rule: Sources that are one register are read before a result is written to it
  cases:
  - name: RegDst is SrcL and SrcR
    given: {x3: 0x5edd1d48b35bd007}
    run: or x3, x3.sw<<19, ->x3
    expect: {x3: 0xfffd9fdeb37bd007}
