id: PTO-AVS-AGU-HL-SWP-U-EXEC-001
summary: "HL.SWP.U: elements, lanes"
instruction: HL.SWP.U
origin: avs fill, with the model's results
given: {a3: 11}
run: hl.swp.u a0, a1, [a2, a3]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x44e8cdf780000000, a1: 0xb24b743b7fffffff, a2: 0x6a7, a3: -7, memory: {0x69e: 5059ffffff7f0000 0080fb64}}
    expect: {memory: {0x6a0: 00000080ffffff7f}}
  - name: the largest
    given: {a0: 0xf06560977fffffff, a1: 0x18142f780000001, a2: 0x6f1, a3: -1, memory: {0x6ee: 48c500000080feff ff7fb4db}}
    expect: {memory: {0x6f0: ffffff7f01000080}}
  - name: mixed bytes
    given: {a0: 0x3be65913c7c99536, a1: 0xf6f689fd38366ac9, a2: 0x7e9, memory: {0x7f2: 6246c96a36383695 c9c7b9c7}}
    expect: {memory: {0x7f4: 3695c9c7c96a3638}}
  - name: their complement
    given: {a0: 0xc63b852538366ac9, a1: 0x61440b57c7c99536, a2: 0x79d, memory: {0x7a6: b3373695c9c7c96a 36387f96}}
    expect: {memory: {0x7a8: c96a36383695c9c7}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x63806d0fc28c886, a0: 0x1b9e1a1f7aba1a3c, a1: 0x60c, a2: -12, a3: 0x1648e19b78162239, a4: 0xaed8a14ee864640d, a5: 0x641, a6: 3, a7: 0xfd1fc3680f3e8dd3, ra: 0x8da63459121c6942, s0: 0x68c, s1: -4, s2: 0xdd0b7a7f8e7b07cf, s3: 0x59be7d0668352bce, s4: 0x6cf, s5: -3, memory: {0x600: ff69d3b57f45ba32, 0x644: a3cbc411375a05e1, 0x688: f58dddfcb5955fcb, 0x6cc: 4b861e677d903af1}}
    run: hl.swp.u sp, a0, [a1, a2]; hl.swp.u a3, a4, [a5, a6]; hl.swp.u a7, ra, [s0, s1]; hl.swp.u s2, s3, [s4, s5]
    expect: {memory: {0x600: 86c828fc3c1aba7a, 0x644: 392216780d6464e8, 0x688: d38d3e0f42691c12, 0x6cc: cf077b8ece2b3568}}
