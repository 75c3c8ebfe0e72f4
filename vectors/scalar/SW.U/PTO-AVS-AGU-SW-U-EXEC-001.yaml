id: PTO-AVS-AGU-SW-U-EXEC-001
summary: "SW.U: elements, lanes"
instruction: SW.U
origin: avs fill, with the model's results
run: sw.u a0, [a1, a2]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x199fb2eb80000000, a1: 0x694, a2: 8, memory: {0x69a: 5ad4ffffff7fbce2}}
    expect: {memory: {0x69c: 00000080}}
  - name: the largest
    given: {a0: 0x9eb553ad7fffffff, a1: 0x8ac, a2: -8, memory: {0x8a2: 060300000080f1cc}}
    expect: {memory: {0x8a4: ffffff7f}}
  - name: mixed bytes
    given: {a0: 0x76f5ced1c5c7ae4d, a1: 0x753, a2: 9, memory: {0x75a: 9d50b251383a5fb2}}
    expect: {memory: {0x75c: 4daec7c5}}
  - name: their complement
    given: {a0: 0xd70077733a3851b2, a1: 0xa7e, a2: 2, memory: {0xa7e: b7f84daec7c59d49}}
    expect: {memory: {0xa80: b251383a}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x51bbfa9b5f2d061e, a0: 0x605, a1: -5, a2: 0xabd6572fad320e55, a3: 0x638, a4: 12, a5: 0x6faf1e58fc0a97da, a6: 0x68a, a7: -2, ra: 0x5f737de7c5ae336a, s0: 0x6d1, memory: {0x600: dd889871, 0x644: edb0678a, 0x688: 216afb07, 0x6cc: 476866dd}}
    run: sw.u sp, [a0, a1]; sw.u a2, [a3, a4]; sw.u a5, [a6, a7]; sw.u ra, [s0, a1]
    expect: {memory: {0x600: 1e062d5f, 0x644: 550e32ad, 0x688: da970afc, 0x6cc: 6a33aec5}}
