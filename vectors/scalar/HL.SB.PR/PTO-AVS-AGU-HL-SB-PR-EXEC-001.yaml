id: PTO-AVS-AGU-HL-SB-PR-EXEC-001
summary: "HL.SB.PR: elements, lanes"
instruction: HL.SB.PR
origin: avs fill, with the model's results
run: hl.sb.pr a0, [a1, a2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a3: -91}
  cases:
  - name: the smallest
    given: {a0: 0x5fcbe35f1a571780, a1: 0xa71, a2: -4, memory: {0xa6b: 594d7f0e0e}}
    expect: {a3: 0xa6d, memory: {0xa6d: 80}}
  - name: the largest
    given: {a0: 0xf91b1f1425174b7f, a1: 0x4ba, a2: -10, memory: {0x4ae: 0be680fc0e}}
    expect: {a3: 0x4b0, memory: {0x4b0: 7f}}
  - name: mixed bytes
    given: {a0: 0x4dc9eae90394bdf6, a1: 0xaa1, a2: 12, memory: {0xaab: 7e36099395}}
    expect: {a3: 0xaad, memory: {0xaad: f6}}
  - name: their complement
    given: {a0: 0xbf772fb5fc9cd909, a1: 0xa03, a2: 2, memory: {0xa03: 1132f6f234}}
    expect: {a3: 0xa05, memory: {0xa05: 09}}
- rule: An element may lie in any lane of a wide bus
  run: hl.sb.pr sp, [a0, a1], ->a2; hl.sb.pr a3, [a4, a5], ->a6; hl.sb.pr a7, [ra, s0], ->s1; hl.sb.pr s2, [s3, s4], ->s5; hl.sb.pr s6, [s7, s8], ->x0
  cases:
  - name: at byte 0 to 4
    given: {sp: 0x9cfd652061f8e594, a0: 0x5f6, a1: 10, a3: 0xee91dc8501801af6, a4: 0x619, a5: -8, a7: 0xe425040e1e7371dd, ra: 0x62d, s0: -11, s2: 0xea6a866cd4912290, s3: 0x628, s4: 11, s6: 0x61adc7900e366e06, s7: 0x642, s8: 2, memory: {0x600: 21, 0x611: 09, 0x622: bd, 0x633: 79, 0x644: 83}}
    expect: {a2: 0x600, a6: 0x611, s1: 0x622, s5: 0x633, x0: 0x644, memory: {0x600: 94, 0x611: f6, 0x622: dd, 0x633: 90, 0x644: 06}}
  - name: at byte 5 to 9
    given: {sp: 0x8d5f1dc54b361e03, a0: 0x663, a1: -14, a3: 0x8504db9c68c7aaf3, a4: 0x66c, a5: -6, a7: 0xad912e8710ca34ec, ra: 0x686, s0: -15, s2: 0x6329088cefcac880, s3: 0x691, s4: -9, s6: 0xf12e404b85f872, s7: 0x693, s8: 6, memory: {0x655: 7d, 0x666: 3f, 0x677: 99, 0x688: 17, 0x699: cf}}
    expect: {a2: 0x655, a6: 0x666, s1: 0x677, s5: 0x688, x0: 0x699, memory: {0x655: 03, 0x666: f3, 0x677: ec, 0x688: 80, 0x699: 72}}
  - name: at byte 10 to 14
    given: {sp: 0x26dc3761422538ab, a0: 0x6a2, a1: 8, a3: 0x5c8677854e7159f4, a4: 0x6ac, a5: 15, a7: 0xab4902e97e6a33e7, ra: 0x6bf, s0: 13, s2: 0x179b25b89d484c10, s3: 0x6e6, s4: -9, s6: 0x79a8dc9c69528e9f, s7: 0x6f5, s8: -7, memory: {0x6aa: 39, 0x6bb: d3, 0x6cc: 49, 0x6dd: 7f, 0x6ee: 0b}}
    expect: {a2: 0x6aa, a6: 0x6bb, s1: 0x6cc, s5: 0x6dd, x0: 0x6ee, memory: {0x6aa: ab, 0x6bb: f4, 0x6cc: e7, 0x6dd: 10, 0x6ee: 9f}}
  - name: at byte 15
    given: {sp: 0xf21bf0e4715b2071, a0: 0x6f6, a1: 9, memory: {0x6ff: fb}}
    run: hl.sb.pr sp, [a0, a1], ->a2
    expect: {a2: 0x6ff, memory: {0x6ff: 71}}
