id: AVS-BLOCK-BSTART-SYS-0590-001
summary: BSTART.SYS in 0.59.0
instruction: BSTART.SYS
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: BSTART.SYS FALL after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x400; BSTART.SYS FALL
  expect: {tpc: 0x900}
- name: BSTART.SYS FALL opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x400; setc.eq zero, zero; BSTART.SYS FALL; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x900}
