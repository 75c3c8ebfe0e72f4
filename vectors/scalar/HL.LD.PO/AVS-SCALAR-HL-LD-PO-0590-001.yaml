id: AVS-SCALAR-HL-LD-PO-0590-001
summary: HL.LD.PO in 0.59.0
instruction: HL.LD.PO
origin: avs fill, with the model's results
from: 0.59.0
cases:
- rule: A reserved code is illegal
  cases:
  - name: SrcRType of 3
    breaks: field-not-reserved
    given: {a0: 0xa40, a1: 11, a2: -91, a3: -91, memory: {0xa40: 47f10b362223f9c6}}
    run: 0x06313209283e
    expect: {fault: IllegalInstruction}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 4
    given: {sp: 0x790, a0: 0xa30, a1: 0x4c0, a2: 0x9e0, a3: 0x5c8, a5: 8, a6: 6, a7: 4, ra: -7, s0: -12, memory: {0x4c0: 6f09c735b6b29acc, 0x5c8: 9d9f8e6be2d10474, 0x790: 8f64a550c29ec282, 0x9e0: 2178784a6bbff2b7, 0xa30: 23911fe0294aa269}}
    run: |
      hl.ld.po [sp, a5.uw<<3], ->s2, s8
      hl.ld.po [a0, a6<<10], ->s3, x0
      hl.ld.po [a1, a7<<17], ->s4, x1
      hl.ld.po [a2, ra.sw<<24], ->s5, x2
      hl.ld.po [a3, s0.uw<<31], ->s6, x3
    expect: {s2: 0x82c29ec250a5648f, s3: 0x69a24a29e01f9123, s4: 0xcc9ab2b635c7096f, s5: 0xb7f2bf6b4a787821, s6: 0x7404d1e26b8e9f9d, s8: 0x7d0, x0: 0x2230, x1: 0x804c0, x2: 0xfffffffff90009e0, x3: 0x7ffffffa000005c8}
  - name: turns 5 to 9
    given: {a4: 0xab0, a5: 0x868, a6: 0x8e0, a7: 0x990, ra: 0x5a8, s1: 3, s2: 12, s3: -15, s4: -10, s5: 8, memory: {0x5a8: 07231593c258b088, 0x868: 53f410b7899173e8, 0x8e0: 0700cb50628d22fb, 0x990: 599e1f0fa9be1934, 0xab0: a5d488b862ba4d68}}
    run: |
      hl.ld.po [a4, s1<<6], ->s7, sp
      hl.ld.po [a5, s2<<13], ->s8, a0
      hl.ld.po [a6, s3.sw<<20], ->x0, a1
      hl.ld.po [a7, s4.uw<<27], ->x1, a2
      hl.ld.po [ra, s5<<2], ->x2, a3
    expect: {sp: 0xb70, a0: 0x18868, a1: 0xffffffffff1008e0, a2: 0x7ffffffb0000990, a3: 0x5c8, s7: 0x684dba62b888d4a5, s8: 0xe8739189b710f453, x0: 0xfb228d6250cb0007, x1: 0x3419bea90f1f9e59, x2: 0x88b058c293152307}
  - name: turns 10 to 14
    given: {s0: 0xa08, s1: 0x900, s2: 0x8f0, s3: 0x828, s4: 0x988, s6: -1, s7: 2, s8: 10, x0: 15, x1: -6, memory: {0x828: 8dcd8d6a29345177, 0x8f0: 97a898db7d36a61f, 0x900: 2fb5d0de28736552, 0x988: 878e4df2e77eddba, 0xa08: 170118a3e7f6e941}}
    run: |
      hl.ld.po [s0, s6<<9], ->x3, a4
      hl.ld.po [s1, s7.sw<<16], ->sp, a5
      hl.ld.po [s2, s8.uw<<23], ->a0, a6
      hl.ld.po [s3, x0<<30], ->a1, a7
      hl.ld.po [s4, x1<<5], ->a2, ra
    expect: {sp: 0x52657328ded0b52f, a0: 0x1fa6367ddb98a897, a1: 0x775134296a8dcd8d, a2: 0xbadd7ee7f24d8e87, a4: 0x808, a5: 0x20900, a6: 0x50008f0, a7: 0x3c0000828, ra: 0x8c8, x3: 0x41e9f6e7a3180117}
  - name: turns 15 to 19
    given: {sp: 5, a0: 14, a1: -8, s5: 0x968, s6: 0x920, s7: 0x688, s8: 0x938, x0: 0x458, x2: 11, x3: -4, memory: {0x458: 19b28b3f5393bb48, 0x688: 67a56f5502b5e402, 0x920: 01825f73129cd00c, 0x938: 7d1b504a38c6a8bb, 0x968: bfef153d79b6eff5}}
    run: |
      hl.ld.po [s5, x2.sw<<12], ->a3, s0
      hl.ld.po [s6, x3.uw<<19], ->a4, s1
      hl.ld.po [s7, sp<<26], ->a5, s2
      hl.ld.po [s8, a0<<1], ->a6, s3
      hl.ld.po [x0, a1.sw<<8], ->a7, s4
    expect: {a3: 0xf5efb6793d15efbf, a4: 0xcd09c12735f8201, a5: 0x2e4b502556fa567, a6: 0xbba8c6384a501b7d, a7: 0x48bb93533f8bb219, s0: 0xb968, s1: 0x7ffffffe00920, s2: 0x14000688, s3: 0x954, s4: 0xfffffffffffffc58}
  - name: turns 20 to 24
    given: {sp: 0x508, a2: -8, a3: 13, a4: -9, a5: -12, x1: 0xac8, x2: 0xaa8, x3: 0x868, t: [0x738], u: [28, 29, 3], memory: {0x508: e531289f755574aa, 0x738: 95b5ea2035e81b7e, 0x868: a5091c30447c0458, 0xaa8: b9c56fe3f56ce47a, 0xac8: 9dea07b0f938dd0b}}
    run: |
      hl.ld.po [x1, a2.uw<<15], ->ra, s5
      hl.ld.po [x2, a3<<22], ->s0, s6
      hl.ld.po [x3, a4<<29], ->s1, s7
      hl.ld.po [sp, a5.sw<<4], ->s2, s8
      hl.ld.po [t#1, u#3.uw<<11], ->s3, x0
    expect: {ra: 0xbdd38f9b007ea9d, s0: 0x7ae46cf5e36fc5b9, s1: 0x58047c44301c09a5, s2: 0xaa7455759f2831e5, s3: 0x7e1be83520eab595, s5: 0x7ffffffc0ac8, s6: 0x3400aa8, s7: 0xfffffffee0000868, s8: 0x448, x0: 0x1f38}
  - name: turns 25 to 26
    given: {t: [-11, 0x698, 0x7c0], u: [28, 29, 30, -14], memory: {0x698: dd2ec72cd987443f, 0x7c0: 5fe25d6f9618bf18}}
    run: hl.ld.po [t#2, u#4<<18], ->s4, x1; hl.ld.po [t#3, t#1<<25], ->s5, x2
    expect: {s4: 0x3f4487d92cc72edd, s5: 0x18bf18966f5de25f, x1: 0xffffffffffc80698, x2: 0xffffffffea0007c0}
  - name: turns 27 to 28
    given: {t: [24, 7, 15, 0x708], u: [0xa38], memory: {0x708: 33c38bc50a3de785, 0xa38: 8f72da92b37eb1cf}}
    run: hl.ld.po [t#4, t#2.sw], ->s6, x3; hl.ld.po [u#1, t#3.uw<<7], ->s7, sp
    expect: {sp: 0x11b8, s6: 0x85e73d0ac58bc333, s7: 0xcfb17eb392da728f, x3: 0x70f}
  - name: turns 29 to 30
    given: {t: [24, 25, 26, -3], u: [7, 0x998, 0x930], memory: {0x930: 73919b87946fbd5c, 0x998: 0960d3284f2e475b}}
    run: hl.ld.po [u#2, t#4<<14], ->s8, a0; hl.ld.po [u#3, u#1<<21], ->x0, a1
    expect: {a0: 0xffffffffffff4998, a1: 0xe00930, s8: 0x5b472e4f28d36009, x0: 0x5cbd6f94879b9173}
  - name: turns 31
    given: {u: [28, 4, 30, 0x440], memory: {0x440: b95fbe62bd908a13}}
    run: hl.ld.po [u#4, u#2.sw<<28], ->x1, a2
    expect: {a2: 0x40000440, x1: 0x138a90bd62be5fb9}
