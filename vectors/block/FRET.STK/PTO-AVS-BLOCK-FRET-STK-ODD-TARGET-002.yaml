id: PTO-AVS-BLOCK-FRET-STK-ODD-TARGET-002
summary: FRET.STK refuses an odd target
instruction: FRET.STK
origin: avs fill, with the model's results
rule: An odd first slot faults there, with sp moved and no register restored
breaks: target-even
given: {sp: 0x7e0, ra: 2}
run: FRET.STK [ra ~ s1], sp!, 32
cases:
- name: near
  given: {memory: {0x7e0: 3d00000000000000 1500000000000000 feafdc256535bb5e cf0b}}
  expect: {fault: InstructionPC, address: 0xbcf, sp: 0x800}
- name: all ones
  given: {memory: {0x7e0: 6d00000000000000 8200000000000000 2ea64c2accd9f65f ffffffffffffffff}}
  expect: {fault: InstructionPC, address: 0xffffffffffffffff, sp: 0x800}
