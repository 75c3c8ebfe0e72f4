id: PTO-AVS-AGU-LWUI-U-EXEC-001
summary: "LWUI.U: elements, lanes"
instruction: LWUI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x84a, memory: {0x842: 06cb0000008082b9}}
    run: lwui.u [a0, -6], ->a1
    expect: {a1: 0x80000000}
  - name: the largest
    given: {a0: 0x7b0, memory: {0x7b2: 2d14ffffff7f6f93}}
    run: lwui.u [a0, 4], ->a1
    expect: {a1: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0x79d, memory: {0x7a2: d98ab4ca45ca376b}}
    run: lwui.u [a0, 7], ->a1
    expect: {a1: 0xca45cab4}
  - name: their complement
    given: {a0: 0x5da, memory: {0x5ce: 8ba94b35ba353f69}}
    run: lwui.u [a0, -10], ->a1
    expect: {a1: 0x35ba354b}
  - name: zero, from address 0
    given: {a0: 12}
    run: lwui.u [a0, -12], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x60d, a1: 0x63d, a3: 0x696, a5: 0x6d1, memory: {0x600: d346e159, 0x644: 2785c3d2, 0x688: 8dcd1d74, 0x6cc: d32406c8}}
    run: lwui.u [sp, -13], ->a0; lwui.u [a1, 7], ->a2; lwui.u [a3, -14], ->a4; lwui.u [a5, -5], ->a6
    expect: {a0: 0x59e146d3, a2: 0xd2c38527, a4: 0x741dcd8d, a6: 0xc80624d3}
