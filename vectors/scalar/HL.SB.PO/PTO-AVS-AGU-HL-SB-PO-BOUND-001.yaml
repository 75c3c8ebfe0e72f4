id: PTO-AVS-AGU-HL-SB-PO-BOUND-001
summary: "HL.SB.PO: offsets, crossings, last places"
instruction: HL.SB.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sb.po a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x7cd42bcc04c3bbd, a0: 0x9cb, a1: 0x414a5aadacaeaab4, a3: 0x87a4ac5ab2152e19, a4: 0x83b, a5: 0xabf53ff362cefe2c, a7: 0x515bd82967ef7770, ra: 0x9d8, s0: 0xcc62af987c09962, s2: 0x231a7bbf51c1c811, s3: 0x8f8, s4: 0xa34b8bef70926152, s6: 0xf6911a35839f6200, s7: 0x91b, s8: 0x3ecda161aea0b2cb, memory: {0x83b: 1b, 0x8f8: f9, 0x91b: f9, 0x9cb: 5d, 0x9d8: f9}}
    run: hl.sb.po sp, [a0, a1], ->a2; hl.sb.po a3, [a4, a5], ->a6; hl.sb.po a7, [ra, s0.sw], ->s1; hl.sb.po s2, [s3, s4.sw], ->s5; hl.sb.po s6, [s7, s8.uw], ->x0
    expect: {a2: 0x414a5aadacaeb47f, a6: 0xabf53ff362cf0667, s1: 0xffffffff87c0a33a, s5: 0x70926a4a, x0: 0xaea0bbe6, memory: {0x83b: 19, 0x8f8: 11, 0x91b: 00, 0x9cb: bd, 0x9d8: 70}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xf32b25f984da3720, a0: 0x561, a1: 0xbdc0456b64b94d9b, a3: 0xbf1fb078cda5d13f, a4: 0x74c, a5: 0x17ee55efb7035edc, a7: 0x6d7dd2630cb6636b, ra: 0x573, s0: 0xd28d1a135ec02874, memory: {0x561: 7b, 0x573: df, 0x74c: d5}}
    run: hl.sb.po sp, [a0, a1.uw], ->a2; hl.sb.po a3, [a4, a5.neg], ->a6; hl.sb.po a7, [ra, s0.neg], ->s1
    expect: {a2: 0x64b952fc, a6: 0xe811aa1048fca870, s1: 0x2d72e5eca13fdcff, memory: {0x561: 20, 0x573: 6b, 0x74c: 3f}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0xd3ec2e583b6bdffe, a1: 0x53f, memory: {0x53f: 63}}
    expect: {a3: 0x540, memory: {0x53f: fe}}
  - name: down across a line
    given: {a0: 0x604a7071ec7b0086, a1: 0xa80, a2: -1, memory: {0xa80: b9}}
    expect: {a3: 0xa7f, memory: {0xa80: 86}}
  - name: up across a page
    given: {a0: 0x6a7db15beb4ce8c2, a1: 0x4fff, memory_size: 32768, memory: {0x4fff: f9}}
    expect: {a3: 0x5000, memory: {0x4fff: c2}}
  - name: down across a page
    given: {a0: 0x479552cee5b76add, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xf000: db}}
    expect: {a3: 0xefff, memory: {0xf000: dd}}
  - name: down past 0
    given: {a0: 0xe69e13001359ba8f, a1: 1, a2: -2, memory: {0x1: df}}
    expect: {a3: -1, memory: {0x1: 8f}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x14ef3b2886249ff, a1: 0xfff, a2: 6, memory: {0xfff: 67}}
    expect: {a3: 0x1005, memory: {0xfff: ff}}
  - name: the end of an application's memory
    given: {a0: 0x7d42328b7fcad7a2, a1: 0xbff, a2: -9, ring: 2, memory: {0xbff: 25}}
    expect: {a3: 0xbf6, memory: {0xbff: a2}}
