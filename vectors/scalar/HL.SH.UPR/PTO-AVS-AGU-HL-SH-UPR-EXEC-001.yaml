id: PTO-AVS-AGU-HL-SH-UPR-EXEC-001
summary: "HL.SH.UPR: elements, lanes"
instruction: HL.SH.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sh.upr a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x1348868a1def8000, a1: 0x90e, a2: 14, memory: {0x91a: 49b9ff7ffcb6}}
    expect: {a3: 0x91c, memory: {0x91c: 0080}}
  - name: the largest
    given: {a0: 0x8da80dc4309f7fff, a1: 0x514, a2: 10, memory: {0x51c: 0d1a008073d4}}
    expect: {a3: 0x51e, memory: {0x51e: ff7f}}
  - name: mixed bytes
    given: {a0: 0x7960050fe3e1fff9, a1: 0x6c5, a2: 1, memory: {0x6c4: 18bf060066eb}}
    expect: {a3: 0x6c6, memory: {0x6c6: f9ff}}
  - name: their complement
    given: {a0: 0xed1eed1935df0006, a1: 0x4db, a2: 5, memory: {0x4de: 6104f9ffcb0e}}
    expect: {a3: 0x4e0, memory: {0x4e0: 0600}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 10
    given: {sp: 0x23d3287ab8d7e302, a0: 0x5fe, a1: 2, a3: 0x6a7ab5df090d9e93, a4: 0x62b, a5: -9, a7: 0xe28c6beeba52691b, ra: 0x642, s1: 0x8aa1258b5180cdb7, s2: 0x660, s3: 6, s5: 0x1a1ec318901cfb77, s6: 0x681, s7: 7, x0: 0xb0505a66f03d3063, x1: 0x6a8, memory: {0x600: 298f, 0x622: 0515, 0x644: 3f22, 0x666: 1f8b, 0x688: a149, 0x6aa: f1bc}}
    run: |
      hl.sh.upr sp, [a0, a1], ->a2
      hl.sh.upr a3, [a4, a5], ->a6
      hl.sh.upr a7, [ra, a1], ->s0
      hl.sh.upr s1, [s2, s3], ->s4
      hl.sh.upr s5, [s6, s7], ->s8
      hl.sh.upr x0, [x1, a1], ->x2
    expect: {a2: 0x600, a6: 0x622, s0: 0x644, s4: 0x666, s8: 0x688, x2: 0x6aa, memory: {0x600: 02e3, 0x622: 939e, 0x644: 1b69, 0x666: b7cd, 0x688: 77fb, 0x6aa: 6330}}
  - name: at byte 12 to 14
    given: {sp: 0x4bee84f7276517ee, a0: 0x6d9, a1: -13, a3: 0x4129f6752b9474d6, a4: 0x6fb, memory: {0x6cc: b3bb, 0x6ee: f78d}}
    run: hl.sh.upr sp, [a0, a1], ->a2; hl.sh.upr a3, [a4, a1], ->a5
    expect: {a2: 0x6cc, a5: 0x6ee, memory: {0x6cc: ee17, 0x6ee: d674}}
