id: PTO-AVS-AGU-LWI-U-EXEC-001
summary: "LWI.U: elements, lanes"
instruction: LWI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x766, memory: {0x75e: e542000000806b2f}}
    run: lwi.u [a0, -6], ->a1
    expect: {a1: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0x9ff, memory: {0x9fa: 87ceffffff7f4d23}}
    run: lwi.u [a0, -3], ->a1
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x6b9, memory: {0x6b2: 595a79bbb5cf1fe5}}
    run: lwi.u [a0, -5], ->a1
    expect: {a1: 0xffffffffcfb5bb79}
  - name: their complement
    given: {a0: 0xa12, memory: {0xa1e: a71786444a30d491}}
    run: lwi.u [a0, 14], ->a1
    expect: {a1: 0x304a4486}
  - name: zero, from address 0
    given: {a0: -15}
    run: lwi.u [a0, 15], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x60e, a1: 0x643, a3: 0x67c, a5: 0x6c3, memory: {0x600: 619b6c4a, 0x644: 4b232a73, 0x688: cfbc202d, 0x6cc: e14e5795}}
    run: lwi.u [sp, -14], ->a0; lwi.u [a1, 1], ->a2; lwi.u [a3, 12], ->a4; lwi.u [a5, 9], ->a6
    expect: {a0: 0x4a6c9b61, a2: 0x732a234b, a4: 0x2d20bccf, a6: 0xffffffff95574ee1}
