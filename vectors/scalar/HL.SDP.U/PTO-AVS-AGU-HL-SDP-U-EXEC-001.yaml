id: PTO-AVS-AGU-HL-SDP-U-EXEC-001
summary: "HL.SDP.U: elements, lanes"
instruction: HL.SDP.U
origin: avs fill, with the model's results
run: hl.sdp.u a0, a1, [a2, a3]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0x7c1, a3: -9, memory: {0x7b6: 4b7bffffffffffff ff7f000000000000 0080e19b}}
    expect: {memory: {0x7b8: 0000000000000080 ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000001, a2: 0x482, a3: -10, memory: {0x476: 2d6e000000000000 0080feffffffffff ff7f7230}}
    expect: {memory: {0x478: ffffffffffffff7f 0100000000000080}}
  - name: mixed bytes
    given: {a0: 0xf484e7ea9cc3e2c5, a1: 0xb7b1815633c1d3a, a2: 0x92d, a3: 11, memory: {0x936: f00f3a1d3c631518 7b0bc5e2c39ceae7 84f4a25a}}
    expect: {memory: {0x938: c5e2c39ceae784f4 3a1d3c6315187b0b}}
  - name: their complement
    given: {a0: 0xb7b1815633c1d3a, a1: 0xf484e7ea9cc3e2c5, a2: 0xadf, a3: 1, memory: {0xade: 6267c5e2c39ceae7 84f43a1d3c631518 7b0b9989}}
    expect: {memory: {0xae0: 3a1d3c6315187b0b c5e2c39ceae784f4}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x1000702015bfbea3, a0: 0x4e20a1b8c995552b, a1: 0x5f6, a2: 10, a3: 0xfa851a710d94d348, a4: 0xc0a5cc3125adfe2f, a5: 0x692, a6: -10, memory: {0x600: 215a295cdcf95e1c d9460d4278d0a92d, 0x688: 27157d740ae1a483 8508355a9d6527e8}}
    run: hl.sdp.u sp, a0, [a1, a2]; hl.sdp.u a3, a4, [a5, a6]
    expect: {memory: {0x600: a3bebf1520700010 2b5595c9b8a1204e, 0x688: 48d3940d711a85fa 2ffead2531cca5c0}}
