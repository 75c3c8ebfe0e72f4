id: PTO-AVS-BLOCK-FRET-STK-ODD-TARGET-002
summary: "FRET.STK: odd target"
instruction: FRET.STK
origin: avs fill, with the model's results
rule: An odd first slot faults there, with sp moved and no register restored
breaks: target-even
given: {sp: 0x7e0, ra: 2}
run: FRET.STK [ra ~ s1], sp!, 32
cases:
- name: near
  given: {memory: {0x7e0: 8e00000000000000 8500000000000000 52ca1fb18f002b55 750a}}
  expect: {fault: InstructionPC, address: 0xa75, sp: 0x800}
- name: all ones
  given: {memory: {0x7e0: b800000000000000 dc00000000000000 a36ce83c56483c48 ffffffffffffffff}}
  expect: {fault: InstructionPC, address: 0xffffffffffffffff, sp: 0x800}
