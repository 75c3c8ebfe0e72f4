id: AVS-SCALAR-HL-LDP-0590-001
summary: HL.LDP in 0.59.0
instruction: HL.LDP
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0x81b, a1: -13, a2: -91, a3: -91, memory: {0x828: 3547b15695e07cfb 13d4189e82fcf9f6}}
    run: 0x06313209281e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0xfffffff800000928, a0: 0x1a28, a1: 0xfffffffffffc07b0, a2: 0xc000610, a3: 0x80000006800006f0, a5: -3, a6: -4, a7: 2, ra: -12, s0: -13, memory: {0x610: 8580c580c1bb1bb1 4308800ccfa418b3, 0x6f0: a50c8c7c099f1f33 875fd4910df7d538, 0x7b0: 6d6e86a55cdf6597 9f8a8c73e7817857, 0x910: c10c8fd04be24477 adcdf0d63935fbd0, 0xa28: 7d91d3b31b5265fe 253a171e71117d0a}}
    run: |
      hl.ldp [sp, a5.uw<<3], ->s2, s8
      hl.ldp [a0, a6<<10], ->s3, x0
      hl.ldp [a1, a7<<17], ->s4, x1
      hl.ldp [a2, ra.sw<<24], ->s5, x2
      hl.ldp [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x7744e24bd08f0cc1, s3: 0xfe65521bb3d3917d, s4: 0x9765df5ca5866e6d, s5: 0xb11bbbc180c58085, s6: 0x331f9f097c8c0ca5, s8: 0xd0fb3539d6f0cdad, x0: 0xa7d11711e173a25, x1: 0x577881e7738c8a9f, x2: 0xb318a4cf0c800843, x3: 0x38d5f70d91d45f87}
  - name: turns 5 to 9
    given: {a4: 0xb38, a5: 0xffffffffffff8a48, a6: 0xffffffffff500718, a7: 0xf8000000180009d8, ra: 0x7f8, s1: -9, s2: 4, s3: 11, s4: -3, s5: -8, memory: {0x718: fdfcc189c3ae4999 93c057b0bedaf825, 0x7d8: db0c3b1895f31032 6fab88d913070e31, 0x8f8: 17c4b62d46077445 afcd5b1152b4ca2f, 0x9d8: 75c8bd5c9857536f cf160481f6cea7a9, 0xa48: 1915b38b4df83bcd dd3c0df735915dac}}
    run: hl.ldp [a4, s1<<6], ->s7, sp; hl.ldp [a5, s2<<13], ->s8, a0; hl.ldp [a6, s3.sw<<20], ->x0, a1; hl.ldp [a7, s4.uw<<27], ->x1, a2; hl.ldp [ra, s5<<2], ->x2, a3
    expect: {sp: 0x2fcab452115bcdaf, a0: 0xac5d9135f70d3cdd, a1: 0x25f8dabeb057c093, a2: 0xa9a7cef6810416cf, a3: 0x310e0713d988ab6f, s7: 0x457407462db6c417, s8: 0xcd3bf84d8bb31519, x0: 0x9949aec389c1fcfd, x1: 0x6f5357985cbdc875, x2: 0x3210f395183b0cdb}
  - name: turns 10 to 14
    given: {s0: 0x12c8, s1: 0xfffffffffff60918, s2: 0xff80000003000538, s3: 0x1c00008e8, s4: 0x420, s6: -5, s7: 10, s8: -6, x0: -7, x1: 6, memory: {0x4e0: f56995032c015a2b 9b2b322f87141768, 0x538: 0391db1b1bf5ed71 3f36ddb2f5472ce7, 0x8c8: 69924a8a6d422376 0fba10b866f513e8, 0x8e8: 4d163e2603a0a8ea 25f41dc2a1bdbc4d, 0x918: 57e34d95d9927677 fff6140c453aa881}}
    run: hl.ldp [s0, s6<<9], ->x3, a4; hl.ldp [s1, s7.sw<<16], ->sp, a5; hl.ldp [s2, s8.uw<<23], ->a0, a6; hl.ldp [s3, x0<<30], ->a1, a7; hl.ldp [s4, x1<<5], ->a2, ra
    expect: {sp: 0x777692d9954de357, a0: 0x71edf51b1bdb9103, a1: 0xeaa8a003263e164d, a2: 0x2b5a012c039569f5, a4: 0xe813f566b810ba0f, a5: 0x81a83a450c14f6ff, a6: 0xe72c47f5b2dd363f, a7: 0x4dbcbda1c21df425, ra: 0x681714872f322b9b, x3: 0x7623426d8a4a9269}
  - name: turns 15 to 19
    given: {sp: 12, a0: -2, a1: -3, s5: 0x3728, s6: 0xffffffffffe005d0, s7: 0xffffffffd00008f8, s8: 0x514, x0: 0x8e0, x2: -3, x3: 4, memory: {0x510: 29c4b6e9fcc60924 1be351fe6f413796, 0x5d0: eb3b582ec750d70c 3747b2b3496e1c38 d9babe2013e6362a 93c2920a6aab5b02, 0x728: 7bbe1b09743569f0 e97703251c150afa, 0x8f8: 795b8e079d04b689 a78e1657b7dbe162}}
    run: hl.ldp [s5, x2.sw<<12], ->a3, s0; hl.ldp [s6, x3.uw<<19], ->a4, s1; hl.ldp [s7, sp<<26], ->a5, s2; hl.ldp [s8, a0<<1], ->a6, s3; hl.ldp [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xf0693574091bbe7b, a4: 0xcd750c72e583beb, a5: 0x89b6049d078e5b79, a6: 0x2409c6fce9b6c429, a7: 0x2a36e61320bebad9, s0: 0xfa0a151c250377e9, s1: 0x381c6e49b3b24737, s2: 0x62e1dbb757168ea7, s3: 0x9637416ffe51e31b, s4: 0x25bab6a0a92c293}
  - name: turns 20 to 24
    given: {sp: 0x9e8, a2: -8, a3: 4, a4: 10, a5: -4, x1: 0xffff800000040a60, x2: 0xffffffffff0004d0, x3: 0xfffffffec0000660, t: [0xfffff80000001eb0], u: [28, 29, -3], memory: {0x4d0: 332ee7c2bce603b7 e1f4edcd8f6b4c40, 0x660: 1b95701d70b35f3e 65611575ed508710, 0x6b0: 9d6e80dd671bcadd 3b2757175d28c22c, 0x9a8: fd7e1a5fcd665780 d1e62dd062d37283, 0xa60: 0947a2680df095c9 438e9f11ba929d22}}
    run: |
      hl.ldp [x1, a2.uw<<15], ->ra, s5
      hl.ldp [x2, a3<<22], ->s0, s6
      hl.ldp [x3, a4<<29], ->s1, s7
      hl.ldp [sp, a5.sw<<4], ->s2, s8
      hl.ldp [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xc995f00d68a24709, s0: 0xb703e6bcc2e72e33, s1: 0x3e5fb3701d70951b, s2: 0x805766cd5f1a7efd, s3: 0xddca1b67dd806e9d, s5: 0x229d92ba119f8e43, s6: 0x404c6b8fcdedf4e1, s7: 0x108750ed75156165, s8: 0x8372d362d02de6d1, x0: 0x2cc2285d1757273b}
  - name: turns 25 to 26
    given: {t: [12, 0x2c04a0, 0xffffffffe8000778], u: [28, 29, 30, -11], memory: {0x4a0: 03f10853f96d4aba c9f353e71b789931, 0x778: f55a8c478748e583 130502d937f8305d}}
    run: hl.ldp [t#2, u#4<<18], ->s4, x1; hl.ldp [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0xba4a6df95308f103, s5: 0x83e54887478c5af5, x1: 0x3199781be753f3c9, x2: 0x5d30f837d9020513}
  - name: turns 27 to 28
    given: {t: [24, -2, 15, 0xa82], u: [0x1e0], memory: {0x960: 637e2d763bad035d 3b0ba98440d4bb74, 0xa80: ef8b8a74b709cfab 99ccbe98ba516681}}
    run: hl.ldp [t#4, t#2.sw], ->s6, x3; hl.ldp [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x74bbd44084a90b3b, s6: 0xabcf09b7748a8bef, s7: 0x5d03ad3b762d7e63, x3: 0x816651ba98becc99}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -6], u: [13, 0x18880, 0xfffffffffe6004b8], memory: {0x4b8: 819a79eacf8d886c 338c20db8a2f9029, 0x880: cfe037da26634f6b 29df6d22c14668d9}}
    run: hl.ldp [u#2, t#4<<14], ->s8, a0; hl.ldp [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xd96846c1226ddf29, a1: 0x29902f8adb208c33, s8: 0x6b4f6326da37e0cf, x0: 0x6c888dcfea799a81}
  - name: turns 31
    given: {u: [28, 9, 30, 0xffffffff70000a38], memory: {0xa38: 355fcb1525098a0a 516ae9adab9e691d}}
    run: hl.ldp [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x1d699eabade96a51, x1: 0xa8a092515cb5f35}
