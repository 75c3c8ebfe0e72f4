id: AVS-BLOCK-C-BSTART-SYS-0590-001
summary: C.BSTART.SYS in 0.59.0
instruction: C.BSTART.SYS
origin: avs fill, with the model's results
from: 0.59.0
rule: A word that ends a bundle whose transfer is taken does nothing else
cases:
- name: C.BSTART.SYS FALL after a jump
  given: {ra: -91}
  run: BSTART DIRECT, 0x47a; C.BSTART.SYS FALL
  expect: {tpc: 0x9f4}
- name: C.BSTART.SYS FALL opens no bundle
  breaks: instruction-in-bundle
  run: BSTART COND, 0x47a; setc.eq zero, zero; C.BSTART.SYS FALL; lsrget 0, ->s0
  expect: {fault: BundleControl, address: 0x9f4}
