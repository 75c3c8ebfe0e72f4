id: PTO-AVS-AGU-HL-SBI-PO-EXEC-001
summary: "HL.SBI.PO: elements, lanes"
instruction: HL.SBI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x3fd8c41d268bdb80, a1: 0x4d4, memory: {0x4d2: a96b7f3103}}
    run: hl.sbi.po a0, [a1, -12], ->a2
    expect: {a2: 0x4c8, memory: {0x4d4: 80}}
  - name: the largest
    given: {a0: 0xc0cccc7de8a8057f, a1: 0xaeb, memory: {0xae9: 864a808d3b}}
    run: hl.sbi.po a0, [a1, 7], ->a2
    expect: {a2: 0xaf2, memory: {0xaeb: 7f}}
  - name: mixed bytes
    given: {a0: 0x2b4fb48cdb680bdd, a1: 0x451, memory: {0x44f: a5c5224ae7}}
    run: hl.sbi.po a0, [a1, 12], ->a2
    expect: {a2: 0x45d, memory: {0x451: dd}}
  - name: their complement
    given: {a0: 0x965db011a2800522, a1: 0x562, memory: {0x560: a2b4ddb07c}}
    run: hl.sbi.po a0, [a1, -9], ->a2
    expect: {a2: 0x559, memory: {0x562: 22}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 6
    given: {sp: 0x11bf2dec694898ac, a0: 0x600, a2: 0x6b038842a7fbb630, a3: 0x611, a5: 0x920a0860bed15902, a6: 0x622, ra: 0x45b47bb402ac3874, s0: 0x633, s2: 0x6decb0fec854bb18, s3: 0x644, s5: 0xdbbbeb18ed2c8a31, s6: 0x655, s8: 0x75edeb2289da322, x0: 0x666, memory: {0x600: b5, 0x611: 51, 0x622: eb, 0x633: ab, 0x644: 8d, 0x655: 2f, 0x666: 0d}}
    run: |
      hl.sbi.po sp, [a0, -5], ->a1
      hl.sbi.po a2, [a3, 15], ->a4
      hl.sbi.po a5, [a6, 11], ->a7
      hl.sbi.po ra, [s0, 3], ->s1
      hl.sbi.po s2, [s3, -8], ->s4
      hl.sbi.po s5, [s6, -6], ->s7
      hl.sbi.po s8, [x0, 12], ->x1
    expect: {a1: 0x5fb, a4: 0x620, a7: 0x62d, s1: 0x636, s4: 0x63c, s7: 0x64f, x1: 0x672, memory: {0x600: ac, 0x611: 30, 0x622: 02, 0x633: 74, 0x644: 18, 0x655: 31, 0x666: 22}}
  - name: at byte 7 to 13
    given: {sp: 0x76410eab88c9930a, a0: 0x677, a2: 0x405539eb7a35fdfa, a3: 0x688, a5: 0x235e236294d44443, a6: 0x699, ra: 0x7c331df536135b7f, s0: 0x6aa, s2: 0xfacfb1590933f473, s3: 0x6bb, s5: 0x7d2573610603927b, s6: 0x6cc, s8: 0x794d92cec74dfff5, x0: 0x6dd, memory: {0x677: d5, 0x688: 85, 0x699: 99, 0x6aa: 39, 0x6bb: 31, 0x6cc: ed, 0x6dd: 6b}}
    run: |
      hl.sbi.po sp, [a0, 1], ->a1
      hl.sbi.po a2, [a3, 2], ->a4
      hl.sbi.po a5, [a6, -12], ->a7
      hl.sbi.po ra, [s0, 2], ->s1
      hl.sbi.po s2, [s3, -5], ->s4
      hl.sbi.po s5, [s6, -10], ->s7
      hl.sbi.po s8, [x0, 8], ->x1
    expect: {a1: 0x678, a4: 0x68a, a7: 0x68d, s1: 0x6ac, s4: 0x6b6, s7: 0x6c2, x1: 0x6e5, memory: {0x677: 0a, 0x688: fa, 0x699: 43, 0x6aa: 7f, 0x6bb: 73, 0x6cc: 7b, 0x6dd: f5}}
  - name: at byte 14 to 15
    given: {sp: 0x87ae184183bd5abd, a0: 0x6ee, a2: 0xfd8c5e111daf21d7, a3: 0x6ff, memory: {0x6ee: 35, 0x6ff: db}}
    run: hl.sbi.po sp, [a0, 7], ->a1; hl.sbi.po a2, [a3, -1], ->a4
    expect: {a1: 0x6f5, a4: 0x6fe, memory: {0x6ee: bd, 0x6ff: d7}}
