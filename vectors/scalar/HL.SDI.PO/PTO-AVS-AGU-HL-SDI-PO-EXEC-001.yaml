id: PTO-AVS-AGU-HL-SDI-PO-EXEC-001
summary: "HL.SDI.PO: elements, lanes"
instruction: HL.SDI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0xa00, memory: {0x9fe: 41ddffffffffffff ff7f46eb}}
    run: hl.sdi.po a0, [a1, 9], ->a2
    expect: {a2: 0xa48, memory: {0xa00: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x850, memory: {0x84e: ef10000000000000 00802b99}}
    run: hl.sdi.po a0, [a1, 11], ->a2
    expect: {a2: 0x8a8, memory: {0x850: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xe0f42d1816d194e6, a1: 0x9d8, memory: {0x9d6: e9da196b2ee9e7d2 0b1f461a}}
    run: hl.sdi.po a0, [a1, 4], ->a2
    expect: {a2: 0x9f8, memory: {0x9d8: e694d116182df4e0}}
  - name: their complement
    given: {a0: 0x1f0bd2e7e92e6b19, a1: 0x7d0, memory: {0x7ce: 50bfe694d116182d f4e07a08}}
    run: hl.sdi.po a0, [a1, -5], ->a2
    expect: {a2: 0x7a8, memory: {0x7d0: 196b2ee9e7d20b1f}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x729a6d551701c347, a0: 0x600, a2: 0x9fcab3f84a97214e, a3: 0x688, memory: {0x600: 0fb759868045be23, 0x688: d7be5021b5312536}}
    run: hl.sdi.po sp, [a0, -11], ->a1; hl.sdi.po a2, [a3, 4], ->a4
    expect: {a1: 0x5a8, a4: 0x6a8, memory: {0x600: 47c30117556d9a72, 0x688: 4e21974af8b3ca9f}}
