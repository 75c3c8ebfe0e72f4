id: PTO-AVS-AGU-LWU-EXEC-001
summary: "LWU: elements, lanes"
instruction: LWU
origin: avs fill, with the model's results
given: {a2: -91}
run: lwu [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x4ac, a1: -4, memory: {0x4a6: 4c450000008037d9}}
    expect: {a2: 0x80000000}
  - name: the largest
    given: {a0: 0x753, a1: 5, memory: {0x756: 365affffff7fedd7}}
    expect: {a2: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x459, a1: -1, memory: {0x456: 6cb3364e55fe457c}}
    expect: {a2: 0xfe554e36}
  - name: their complement
    given: {a0: 0x82c, a1: 12, memory: {0x836: b768c9b1aa017ab7}}
    expect: {a2: 0x1aab1c9}
  - name: zero, from address 0
    given: {a0: -15, a1: 15}
    expect: {a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x605, a0: -5, a2: 0x649, a4: 0x68b, a5: -3, a7: 0x6da, ra: -14, memory: {0x600: db59b6f1, 0x644: cd033e90, 0x688: b992a618, 0x6cc: 293c6ea4}}
    run: lwu [sp, a0], ->a1; lwu [a2, a0], ->a3; lwu [a4, a5], ->a6; lwu [a7, ra], ->s0
    expect: {a1: 0xf1b659db, a3: 0x903e03cd, a6: 0x18a692b9, s0: 0xa46e3c29}
