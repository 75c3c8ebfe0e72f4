id: PTO-AVS-AGU-HL-SW-PO-BOUND-001
summary: "HL.SW.PO: offsets, crossings, last places"
instruction: HL.SW.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.po a0, [a1, a2<<2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0xbd476f7a2321f65e, a0: 0x78c, a1: 0x76466b078def00ce, a3: 0x87cd2bc7c53fc2da, a4: 0xa00, a5: 0xd8f91c717528df0e, a7: 0x4abbc0530c5608ad, ra: 0x938, s0: 0x7912fc79ba51a7d, s2: 0xa3f734b74aa3a61, s3: 0x770, s4: 0x8294f29b5fe844b2, s6: 0x491e17bf96d96df7, s7: 0x594, s8: 0x6f6d0e1bbc5c2b99, memory: {0x594: 890040fe, 0x770: 63cf04f4, 0x78c: bb7d920a, 0x938: 219149ca, 0xa00: 050f4de2}}
    run: |
      hl.sw.po sp, [a0, a1<<2], ->a2
      hl.sw.po a3, [a4, a5<<2], ->a6
      hl.sw.po a7, [ra, s0.sw<<2], ->s1
      hl.sw.po s2, [s3, s4.sw<<2], ->s5
      hl.sw.po s6, [s7, s8.uw<<2], ->x0
    expect: {a2: 0xd919ac1e37bc0ac4, a6: 0x63e471c5d4a38638, s1: 0xfffffffe6e94732c, s5: 0x17fa11a38, x0: 0x2f170b3f8, memory: {0x594: f76dd996, 0x770: 613aaa74, 0x78c: 5ef62123, 0x938: ad08560c, 0xa00: dac23fc5}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xfea185987f77df36, a0: 0x458, a1: 0xa5a73c3f58d0d071, a3: 0x4d4798b61b65dd33, a4: 0x960, a5: 0x7619168fa5693706, a7: 0x84bf8fb443010529, ra: 0xabc, s0: 0x91c79c8b464a8263, memory: {0x458: 9f31b384, 0x960: 43e0ff69, 0xabc: ade9e648}}
    run: hl.sw.po sp, [a0, a1.uw<<2], ->a2; hl.sw.po a3, [a4, a5.neg<<2], ->a6; hl.sw.po a7, [ra, s0.neg<<2], ->s1
    expect: {a2: 0x16343461c, a6: 0x279ba5c16a5b2d48, s1: 0xb8e18dd2e6d60130, memory: {0x458: 36df777f, 0x960: 33dd651b, 0xabc: 29050143}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0xf95e706361ab589d, a1: 0x53c, memory: {0x53c: 7162dec0}}
    expect: {a3: 0x540, memory: {0x53c: 9d58ab61}}
  - name: down across a line
    given: {a0: 0xeac6ecd5d0391b90, a1: 0xa80, a2: -1, memory: {0xa80: 0f0c78d8}}
    expect: {a3: 0xa7c, memory: {0xa80: 901b39d0}}
  - name: up across a page
    given: {a0: 0xf5f5755cf8fecde0, a1: 0x4ffc, memory_size: 32768, memory: {0x4ffc: eb9fb2d8}}
    expect: {a3: 0x5000, memory: {0x4ffc: e0cdfef8}}
  - name: down across a page
    given: {a0: 0xc6c80e451c5b42, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xf000: bf32a9f6}}
    expect: {a3: 0xeffc, memory: {0xf000: 425b1c45}}
  - name: down past 0
    given: {a0: 0xc6ca76e5940a138d, a1: 4, a2: -2, memory: {0x4: b3a8af86}}
    expect: {a3: -4, memory: {0x4: 8d130a94}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfd841dbca13b058e, a1: 0xffc, a2: 11, ring: 1, memory: {0xffc: e9fb72da}}
    expect: {a3: 0x1028, memory: {0xffc: 8e053ba1}}
  - name: the end of an application's memory
    given: {a0: 0x35efe721f122cd9a, a1: 0xbfc, a2: -10, ring: 7, memory: {0xbfc: e7cdf70d}}
    expect: {a3: 0xbd4, memory: {0xbfc: 9acd22f1}}
