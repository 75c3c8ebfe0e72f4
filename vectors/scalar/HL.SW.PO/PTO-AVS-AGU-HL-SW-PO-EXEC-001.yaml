id: PTO-AVS-AGU-HL-SW-PO-EXEC-001
summary: "HL.SW.PO: elements, lanes"
instruction: HL.SW.PO
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sw.po a0, [a1, a2<<2], ->a3
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a2: 10}
  cases:
  - name: the smallest
    given: {a0: 0x7b23b4980000000, a1: 0x980, a2: 7, memory: {0x97e: c82affffff7feb09}}
    expect: {a3: 0x99c, memory: {0x980: 00000080}}
  - name: the largest
    given: {a0: 0x926cf6f77fffffff, a1: 0x658, memory: {0x656: 8e5200000080e48c}}
    expect: {a3: 0x680, memory: {0x658: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x60d2a3b3c93021d3, a1: 0x950, a2: -11, memory: {0x94e: 78592cdecf3650a3}}
    expect: {a3: 0x924, memory: {0x950: d32130c9}}
  - name: their complement
    given: {a0: 0xe0c7f4e936cfde2c, a1: 0x974, memory: {0x972: 802bd32130c9ec11}}
    expect: {a3: 0x99c, memory: {0x974: 2cdecf36}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x8bd943f14280ba91, a0: 0x600, a1: 5, a3: 0xec15eb36316637fe, a4: 0x644, a5: -15, a7: 0xa57f078bfdef1cba, ra: 0x688, s0: 4, s2: 0x8c98eca5051a2b65, s3: 0x6cc, s4: -8, memory: {0x600: 7b02c9c8, 0x644: 9d3e335f, 0x688: 5b09a2bf, 0x6cc: 7be44273}}
    run: hl.sw.po sp, [a0, a1<<2], ->a2; hl.sw.po a3, [a4, a5<<2], ->a6; hl.sw.po a7, [ra, s0<<2], ->s1; hl.sw.po s2, [s3, s4<<2], ->s5
    expect: {a2: 0x614, a6: 0x608, s1: 0x698, s5: 0x6ac, memory: {0x600: 91ba8042, 0x644: fe376631, 0x688: ba1ceffd, 0x6cc: 652b1a05}}
