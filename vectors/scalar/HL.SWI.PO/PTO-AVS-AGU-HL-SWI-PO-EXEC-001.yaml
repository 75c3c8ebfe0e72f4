id: PTO-AVS-AGU-HL-SWI-PO-EXEC-001
summary: "HL.SWI.PO: elements, lanes"
instruction: HL.SWI.PO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x7a6a5a4d80000000, a1: 0x578, memory: {0x576: 4e33ffffff7fa954}}
    run: hl.swi.po a0, [a1, -3], ->a2
    expect: {a2: 0x56c, memory: {0x578: 00000080}}
  - name: the largest
    given: {a0: 0xd1fd27277fffffff, a1: 0x4bc, memory: {0x4ba: db6900000080e6bf}}
    run: hl.swi.po a0, [a1, 2], ->a2
    expect: {a2: 0x4c4, memory: {0x4bc: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x4eb53933f91ee64b, a1: 0x544, memory: {0x542: d27eb419e1066f92}}
    run: hl.swi.po a0, [a1, 3], ->a2
    expect: {a2: 0x550, memory: {0x544: 4be61ef9}}
  - name: their complement
    given: {a0: 0xe212a91d06e119b4, a1: 0xa88, memory: {0xa86: 7cda4be61ef9b19d}}
    run: hl.swi.po a0, [a1, -5], ->a2
    expect: {a2: 0xa74, memory: {0xa88: b419e106}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0xeaf202b7d491dfc1, a0: 0x600, a2: 0xc1cd9ee7e596ec3a, a3: 0x644, a5: 0x9e24eacae5719ac7, a6: 0x688, ra: 0x611a4e370210647f, s0: 0x6cc, memory: {0x600: 5df45f0c, 0x644: a15605d6, 0x688: bb3e9068, 0x6cc: f7bbf7cb}}
    run: hl.swi.po sp, [a0, -15], ->a1; hl.swi.po a2, [a3, -2], ->a4; hl.swi.po a5, [a6, -10], ->a7; hl.swi.po ra, [s0, -13], ->s1
    expect: {a1: 0x5c4, a4: 0x63c, a7: 0x660, s1: 0x698, memory: {0x600: c1df91d4, 0x644: 3aec96e5, 0x688: c79a71e5, 0x6cc: 7f641002}}
