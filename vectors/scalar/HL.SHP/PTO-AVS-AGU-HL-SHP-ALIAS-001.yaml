id: PTO-AVS-AGU-HL-SHP-ALIAS-001
summary: "HL.SHP: routing, aliasing, nowhere, every code"
instruction: HL.SHP
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 0x572, 26, 0xe5985f0767918c64], u: [28, 29, -3, 0x9091b996fcfdfae0], memory: {0x56c: 3ffa4584}}
    run: hl.shp t#4, u#4, [t#2, u#3<<1]
    expect: {memory: {0x56c: 648ce0fa}}
  - name: full queues, U to T
    given: {t: [24, 25, -5, 0xb3a7f0d95225e9e], u: [28, 0x4e2, 30, 0xd938cb546703f8a9], memory: {0x4d8: cb042123}}
    run: hl.shp u#4, t#4, [u#2, t#3<<1]
    expect: {memory: {0x4d8: a9f89e5e}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x2b8, memory: {0x828: 45c7799e}}
    run: hl.shp x3, x3, [x3, x3<<1]
    expect: {memory: {0x828: b802b802}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x35f6bee98d9130fb, a1: 0x6ea, a2: -11, memory: {0x6d4: b3e3f1a6}}
    run: hl.shp zero, a0, [a1, a2<<1]
    expect: {memory: {0x6d4: 0000fb30}}
  - name: SrcD1 is zero
    given: {a0: 0x69b8ae5524d5ef1e, a1: 0x626, a2: -1, memory: {0x624: ebf683f7}}
    run: hl.shp a0, zero, [a1, a2<<1]
    expect: {memory: {0x624: 1eef0000}}
  - name: SrcL is zero
    given: {a0: 0x92a0d49fceca70a9, a1: 0x774e286862ec6c0, a2: 11, memory: {0x16: 63e13b86}}
    run: hl.shp a0, a1, [zero, a2<<1]
    expect: {memory: {0x16: a970c0c6}}
  - name: SrcR is zero
    given: {a0: 0x34247d996a5cf8ab, a1: 0xa14a56dfdabcb6d8, a2: 0x542, memory: {0x542: 2bbd0f3c}}
    run: hl.shp a0, a1, [a2, zero<<1]
    expect: {memory: {0x542: abf8d8b6}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x581d7777d357c34, a0: 0x280ea26dcdd71bc1, a1: 0xa0704b3b7ff651bd, a2: 0x949951e0e9c77aff, a3: 0x8b3585555969ec7c, a5: 0x69376be3a703b3c, a6: 0xc5cfba9b8b1b5461, a7: 0x8c4fc63f0df19155, ra: 0xe216640ff4865a33, s0: 0xfe2fc34190252de8, s2: 0x8ee, s3: 0x732, s4: 0xfffffffe000004b6, s5: 0xa12, s6: 0x92a, s8: -5, x0: -11, x1: -9, x2: 11, x3: -13, memory: {0x4a4: c190c159, 0x71c: 493b1b30, 0x8e4: e502cb7b, 0x910: 99dc2d17, 0x9fc: 030065e9}}
    run: hl.shp sp, a5, [s2, s8<<1]; hl.shp a0, a6, [s3, x0.sw<<1]; hl.shp a1, a7, [s4, x1.uw<<1]; hl.shp a2, ra, [s5, x2.neg<<1]; hl.shp a3, s0, [s6, x3<<1]
    expect: {memory: {0x4a4: bd515591, 0x71c: c11b6154, 0x8e4: 347c3c3b, 0x910: 7cece82d, 0x9fc: ff7a335a}}
  - name: turns 5 to 9
    given: {sp: 3, a0: 11, a1: -6, a2: -2, a3: 15, a4: 0x25ca93f25469f5af, a5: 0xdddced43204e78ad, a6: 0xc778ba7ea9191e98, a7: 0xf4ae5306ecfe38f6, ra: 0x449075e0f26629a2, s1: 0x579e5fd89d3824b, s2: 0xe5293a3ae1011bd, s3: 0xb45f05cf682a2fd9, s4: 0xeecedc6ceaf88904, s5: 0x9654a776bcc0557b, s7: 0x5e2, s8: 0xae6, x0: 0xa46, x1: 0x7bc, x2: 0x680, memory: {0x5e8: 43cda117, 0x69e: 3fc869, 0x7b8: b124eb94, 0xa52: c364af59, 0xafc: 0bac0f1e}}
    run: hl.shp a4, s1, [s7, sp.sw<<1]; hl.shp a5, s2, [s8, a0.uw<<1]; hl.shp a6, s3, [x0, a1.neg<<1]; hl.shp a7, s4, [x1, a2<<1]; hl.shp ra, s5, [x2, a3.sw<<1]
    expect: {memory: {0x5e8: aff54b82, 0x69e: a2297b55, 0x7b8: f6380489, 0xa52: 981ed92f, 0xafc: ad78bd11}}
  - name: turns 10 to 14
    given: {sp: 0x940, a0: 0x942, a1: 0xae8, a2: 0x61a, a4: 15, a5: -15, a6: -10, a7: 9, ra: 7, s0: 0x91a35b1dc4b7cce5, s1: 0x82fef1c622911454, s2: 0x297cd1e52782e3f8, s3: 0x6c4dae3720f42bc2, s4: 0x6deb0c82edb846d3, s6: 0xdf3f214cd27721a, s7: 0xcf23bdbc00e45bc9, s8: 0x7d543140d34282be, x0: 0x8f16c4f8916aed86, x1: 0x605daca962e5c3c9, x3: 0x5fa, memory: {0x618: 093d43bc, 0x628: 89678922, 0x92e: 0d5d73b9, 0x95e: 8f94af17, 0xafa: 692dabd9}}
    run: hl.shp s0, s6, [x3, a4.uw<<1]; hl.shp s1, s7, [sp, a5.neg<<1]; hl.shp s2, s8, [a0, a6<<1]; hl.shp s3, x0, [a1, a7.sw<<1]; hl.shp s4, x1, [a2, ra.uw<<1]
    expect: {memory: {0x618: e5cc1a72, 0x628: d346c9c3, 0x92e: f8e3be82, 0x95e: 5414c95b, 0xafa: c22b86ed}}
  - name: turns 15 to 19
    given: {sp: 0xbb1283fdf1b1b2c1, a0: 0xb5a64674bf97caab, a1: 0xbe25b7ee3e507ded, a3: 0x76c, a4: 0x97e, a5: 0x6e4, a6: 0xfffffffe000007ce, a7: 0x7a2, s0: 4, s1: 1, s2: 6, s3: -5, s4: -4, s5: 0xef0fdd2aac57a9b3, s6: 0x60f27a584f8a6bc9, s7: 0xfde6c18296fd4eef, s8: 0x6f87b55123ab668, x0: 0xd97ce02c2f188c77, x2: 0xe422895158ed1617, x3: 0xc9d7a239d6ec5e65, memory: {0x6f0: 13a5cd69, 0x764: 7774c5ee, 0x7aa: 0fb8677f, 0x7c4: 614c9dd0, 0x980: 35c151d1}}
    run: hl.shp s5, x2, [a3, s0.neg<<1]; hl.shp s6, x3, [a4, s1<<1]; hl.shp s7, sp, [a5, s2.sw<<1]; hl.shp s8, a0, [a6, s3.uw<<1]; hl.shp x0, a1, [a7, s4.neg<<1]
    expect: {memory: {0x6f0: ef4ec1b2, 0x764: b3a91716, 0x7aa: 778ced7d, 0x7c4: 68b6abca, 0x980: c96b655e}}
  - name: turns 20 to 24
    given: {sp: 0x2e54ba9b36f19161, a2: 0xfa6cea6be485dc9d, a3: 0x58791aa262a5582d, a4: 0x590f0d5b0c86ff39, a5: 0xd738d5632af004ae, ra: 0x446, s0: 0x5ba, s1: 0xfffffffe00000476, s2: 0x838, s5: -2, s6: 10, s7: -12, s8: -14, x1: 0x806f4211c5038dfd, x2: 0x1c611feebf20e9f7, x3: 0xb42b64528c90fbb3, t: [0xfd4e2be697adb427], u: [7, 0x488, 0xe489908a4b39b5b4], memory: {0x442: 13d419e3, 0x45e: eb8f718d, 0x496: 932567c0, 0x5ce: ff0fd74e, 0x854: 8338198f}}
    run: hl.shp x1, a2, [ra, s5<<1]; hl.shp x2, a3, [s0, s6.sw<<1]; hl.shp x3, a4, [s1, s7.uw<<1]; hl.shp sp, a5, [s2, s8.neg<<1]; hl.shp t#1, u#3, [u#2, u#1<<1]
    expect: {memory: {0x442: fd8d9ddc, 0x45e: b3fb39ff, 0x496: 27b4b4b5, 0x5ce: f7e92d58, 0x854: 6191ae04}}
  - name: turns 25
    given: {t: [24, 0xebeecafc2c8a0d40], u: [28, 13, 0xa9c, 0xa52b9d8662bb8477], memory: {0xab6: d3014fbb}}
    run: hl.shp t#2, u#4, [u#3, u#2.sw<<1]
    expect: {memory: {0xab6: 400d7784}}
  - name: turns 26
    given: {t: [0xe663954326b76f36, 25, 0x4ef94f466c7e5bb4], u: [28, 29, -2, 0xfffffffe000007f0], memory: {0x7ec: 7d49cbc4}}
    run: hl.shp t#3, t#1, [u#4, u#3.uw<<1]
    expect: {memory: {0x7ec: b45b366f}}
  - name: turns 27
    given: {t: [0x898, 0xd5af5d6ae17483aa, 26, 0x944c4e916bc7dd0e], u: [28, 29, 30, -7], memory: {0x8a6: ffe3e78d}}
    run: hl.shp t#4, t#2, [t#1, u#4.neg<<1]
    expect: {memory: {0x8a6: 0eddaa83}}
  - name: turns 28
    given: {t: [5, 0x8b6, 0x7d431fe1f3c88eaf], u: [0xf4ee7939f756e079], memory: {0x8c0: e79d17e6}}
    run: hl.shp u#1, t#3, [t#2, t#1<<1]
    expect: {memory: {0x8c0: 79e0af8e}}
  - name: turns 29
    given: {t: [24, 15, 0x5fc, 0x658c23b7d1ced09], u: [28, 0x2d413083499315fe], memory: {0x61a: 6f413fcd}}
    run: hl.shp u#2, t#4, [t#3, t#2.sw<<1]
    expect: {memory: {0x61a: fe1509ed}}
  - name: turns 30
    given: {t: [24, 25, 11, 0x74c], u: [0x7e4335a341fe1e08, 29, 0x10842c94242c779e], memory: {0x762: 8918436d}}
    run: hl.shp u#3, u#1, [t#4, t#3.uw<<1]
    expect: {memory: {0x762: 9e77081e}}
  - name: turns 31
    given: {t: [24, 25, 26, -12], u: [0x8aa, 0xc7bd7d355cec7c18, 30, 0x3648e0c8dcab3a02], memory: {0x8c2: 4916c1b7}}
    run: hl.shp u#4, u#2, [u#1, t#4.neg<<1]
    expect: {memory: {0x8c2: 023a187c}}
