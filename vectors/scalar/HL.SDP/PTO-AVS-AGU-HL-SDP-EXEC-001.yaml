id: PTO-AVS-AGU-HL-SDP-EXEC-001
summary: "HL.SDP: elements, lanes"
instruction: HL.SDP
origin: avs fill, with the model's results
run: hl.sdp a0, a1, [a2, a3<<3]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0x458, a3: 4, memory: {0x476: cf93ffffffffffff ff7f000000000000 00800719}}
    expect: {memory: {0x478: 0000000000000080 ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000001, a2: 0x558, a3: -3, memory: {0x53e: e5d9000000000000 0080feffffffffff ff7f35ab}}
    expect: {memory: {0x540: ffffffffffffff7f 0100000000000080}}
  - name: mixed bytes
    given: {a0: 0xe9ca3aa85d03925c, a1: 0x1635c557a2fc6da3, a2: 0xab0, a3: -9, memory: {0xa66: 3f99a36dfca257c5 35165c92035da83a cae955e2}}
    expect: {memory: {0xa68: 5c92035da83acae9 a36dfca257c53516}}
  - name: their complement
    given: {a0: 0x1635c557a2fc6da3, a1: 0xe9ca3aa85d03925c, a2: 0x960, a3: -15, memory: {0x8e6: bb705c92035da83a cae9a36dfca257c5 3516b436}}
    expect: {memory: {0x8e8: a36dfca257c53516 5c92035da83acae9}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x61336f5e4f5405da, a0: 0x7386903534946d28, a1: 0x5d0, a2: 6, a3: 0x2116dd38ff1d9d6a, a4: 0x40c6c06bd19c687d, a5: 0x6b8, a6: -6, memory: {0x600: e36528f535b5e16f d1f69b92ff788cfe, 0x688: 85961062c1c01da9 d708a5cbc0208aa8}}
    run: hl.sdp sp, a0, [a1, a2<<3]; hl.sdp a3, a4, [a5, a6<<3]
    expect: {memory: {0x600: da05544f5e6f3361 286d943435908673, 0x688: 6a9d1dff38dd1621 7d689cd16bc0c640}}
