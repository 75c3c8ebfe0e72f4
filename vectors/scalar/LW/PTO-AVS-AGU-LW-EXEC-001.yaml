id: PTO-AVS-AGU-LW-EXEC-001
summary: "LW: elements, lanes"
instruction: LW
origin: avs fill, with the model's results
given: {a2: -91}
run: lw [a0, a1], ->a2
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -10}
  cases:
  - name: the smallest
    given: {a0: 0x54e, memory: {0x542: 62ac00000080df21}}
    expect: {a2: 0xffffffff80000000}
  - name: the largest
    given: {a0: 0x7ee, memory: {0x7e2: e689ffffff7fe4e6}}
    expect: {a2: 0x7fffffff}
  - name: mixed bytes
    given: {a0: 0xa29, a1: -9, memory: {0xa1e: 88937cdba7df48c7}}
    expect: {a2: 0xffffffffdfa7db7c}
  - name: their complement
    given: {a0: 0x848, a1: 8, memory: {0x84e: d3b88324582033e2}}
    expect: {a2: 0x20582483}
  - name: zero, from address 0
    given: {a0: 7, a1: -7}
    expect: {a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 12
    given: {sp: 0x607, a0: -7, a2: 0x638, a3: 12, a5: 0x68a, a6: -2, ra: 0x6be, s0: 14, memory: {0x600: 2d79442b, 0x644: afdbd066, 0x688: 1f365e85, 0x6cc: c5ae493c}}
    run: lw [sp, a0], ->a1; lw [a2, a3], ->a4; lw [a5, a6], ->a7; lw [ra, s0], ->s1
    expect: {a1: 0x2b44792d, a4: 0x66d0dbaf, a7: 0xffffffff855e361f, s1: 0x3c49aec5}
